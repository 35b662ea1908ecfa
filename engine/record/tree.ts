// A game with its variations. The tree is a flat list, so that no recursion is as deep as a game is long.
import { itemAt } from "../lists.ts";
import { memoize } from "../memoize.ts";
import type { Position } from "../rules.ts";
import { actKey, type Act } from "./acts.ts";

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

export const childByAct = (tree: MoveTree, id: number, act: Act): TreeNode | undefined =>
  childrenOf(tree, id).find((node) => node.act && actKey(node.act) === actKey(act));

/** The nodes from the start to this one. */
export function lineTo(tree: MoveTree, id: number): TreeNode[] {
  const line: TreeNode[] = [];
  for (let at: number | undefined = id; at !== undefined; at = itemAt(line, -1).parent)
    line.push(nodeAt(tree, at));
  return line.toReversed();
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

export const unusedId = (tree: MoveTree): number =>
  tree.reduce((most, { id }) => Math.max(most, id), START) + 1;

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
