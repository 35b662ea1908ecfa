// A game with its variations. The tree is a flat list, so that no recursion is as deep as a game is long.
import { itemAt } from "../lists.ts";
import { memoize } from "../memoize.ts";
import { ok, type Result } from "../result.ts";
import type { Position, Rules } from "../rules.ts";
import { actKey, applyAct, type Act } from "./acts.ts";

export interface TreeNode {
  readonly id: number;
  /** Every node but the root has a `parent` and an `act`. */
  readonly parent?: number;
  readonly act?: Act;
  readonly position: Position;
  /** The number of moves from the start to this node. */
  readonly moves: number;
  readonly comment: string;
}

/** Each node comes after its parent. The first child of a node continues the main line. */
export type MoveTree = readonly TreeNode[];

export const START = 0;

export const treeFrom = (position: Position): MoveTree => [{ id: START, position, moves: 0, comment: "" }];

const indexOf = memoize((tree: MoveTree) => {
  const index = new Map(tree.map((node) => [node.id, { node, next: [] as TreeNode[] }]));
  for (const node of tree) if (node.parent !== undefined) index.get(node.parent)?.next.push(node);
  return index;
});

export function nodeAt(tree: MoveTree, id: number): TreeNode {
  const found = indexOf(tree).get(id);
  if (!found) throw new RangeError(`There is no node ${id}`);
  return found.node;
}

/** A node's children: the main continuation, and then its variations. */
export const childrenOf = (tree: MoveTree, id: number): readonly TreeNode[] =>
  indexOf(tree).get(id)?.next ?? [];

const childByAct = (tree: MoveTree, id: number, act: Act): TreeNode | undefined =>
  childrenOf(tree, id).find((node) => node.act && actKey(node.act) === actKey(act));

/** The nodes from the start to this one. */
export function lineTo(tree: MoveTree, id: number): TreeNode[] {
  const line: TreeNode[] = [];
  for (let at: number | undefined = id; at !== undefined; at = itemAt(line, -1).parent)
    line.push(nodeAt(tree, at));
  return line.toReversed();
}

/** The nodes of this tree that have the same acts as a line of another tree, as far as they agree. */
export function matchLine(tree: MoveTree, line: readonly TreeNode[]): TreeNode[] {
  const matched = [nodeAt(tree, START)];
  for (const { act } of line.slice(1)) {
    const next = act && childByAct(tree, itemAt(matched, -1).id, act);
    if (!next) break;
    matched.push(next);
  }
  return matched;
}

/** The id of the last node on the main line from this node. */
export function mainLineEnd(tree: MoveTree, id: number): number {
  let end = id;
  for (let next = childrenOf(tree, end)[0]; next; next = childrenOf(tree, end)[0]) end = next.id;
  return end;
}

const beginsVariation = (tree: MoveTree, { id, parent }: TreeNode): boolean =>
  parent !== undefined && childrenOf(tree, parent)[0]?.id !== id;

/** The greatest depth of nested variations. */
export function nestingDepth(tree: MoveTree): number {
  const depths = new Map<number | undefined, number>();
  for (const node of tree)
    depths.set(node.id, (depths.get(node.parent) ?? 0) + Number(beginsVariation(tree, node)));
  return [...depths.values()].reduce((most, depth) => Math.max(most, depth));
}

/** Creates the node that an act leads to from `parent`. */
export const createChild = (parent: TreeNode, id: number, act: Act, position: Position): TreeNode => ({
  id,
  parent: parent.id,
  act,
  position,
  moves: parent.moves + Number(act.type === "moved"),
  comment: "",
});

const unusedId = (tree: MoveTree): number => tree.reduce((most, { id }) => Math.max(most, id), START) + 1;

/** The line with one more act, or the rule that the act breaks. */
export function extendLine(
  rules: Rules,
  line: readonly TreeNode[],
  act: Act,
  comment = "",
): Result<TreeNode[]> {
  const last = itemAt(line, -1);
  const position = applyAct(rules, last.position, act);
  if (!position.ok) return position;
  return ok([...line, { ...createChild(last, unusedId(line), act, position.value), comment }]);
}

/**
 * Adds those nodes of another tree that this one lacks, and leaves its own as they are. The other tree may be a
 * single line. `id` is the id that its last node has in the result.
 */
export function mergeTree(tree: MoveTree, other: MoveTree): { tree: MoveTree; id: number } {
  const ids = new Map<number | undefined, number>([[START, START]]);
  const added: TreeNode[] = [];
  const firstNewId = unusedId(tree);
  for (const node of other) {
    const parent = ids.get(node.parent);
    if (parent === undefined || !node.act) continue;
    const id = childByAct(tree, parent, node.act)?.id ?? firstNewId + added.length;
    if (id >= firstNewId) added.push({ ...node, id, parent });
    ids.set(node.id, id);
  }
  return { tree: added.length > 0 ? [...tree, ...added] : tree, id: ids.get(other.at(-1)?.id) ?? START };
}

export const withComment = (tree: MoveTree, id: number, comment: string): MoveTree =>
  tree.map((node) => (node.id === id ? { ...node, comment } : node));

/** The tree without a node and its descendants. */
export function withoutSubtree(tree: MoveTree, id: number): MoveTree {
  const gone = new Set<number | undefined>([id]);
  for (const node of tree) if (gone.has(node.parent)) gone.add(node.id);
  return tree.filter((node) => !gone.has(node.id));
}

/** Swaps the variation that contains this node with the line that it branches from. */
export function promoteVariation(tree: MoveTree, id: number): MoveTree {
  const first = lineTo(tree, id).findLast((node) => beginsVariation(tree, node));
  if (!first) return tree;
  const place = tree.findIndex(({ parent }) => parent === first.parent);
  return tree.filter((node) => node !== first).toSpliced(place, 0, first);
}
