// A game with its variations. The tree is a flat list, so that no recursion is as deep as a game is long.
import { itemAt } from "../lists.ts";
import { memoize } from "../memoize.ts";
import type { Position } from "../rules.ts";
import { keyOf, type Act } from "./acts.ts";

export interface Step {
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
export type Tree = readonly Step[];

export const START = 0;

export const treeFrom = (position: Position): Tree => [{ id: START, position, moves: 0, comment: "" }];

const indexOf = memoize((tree: Tree) => {
  const index = new Map(tree.map((step) => [step.id, { step, next: [] as Step[] }]));
  for (const step of tree) if (step.parent !== undefined) index.get(step.parent)?.next.push(step);
  return index;
});

export function stepAt(tree: Tree, id: number): Step {
  const found = indexOf(tree).get(id);
  if (!found) throw new RangeError(`There is no step ${id}`);
  return found.step;
}

/** A node's children: the main continuation, and then its variations. */
export const nextSteps = (tree: Tree, id: number): readonly Step[] => indexOf(tree).get(id)?.next ?? [];

export const nextBy = (tree: Tree, id: number, act: Act): Step | undefined =>
  nextSteps(tree, id).find((step) => step.act && keyOf(step.act) === keyOf(act));

/** The nodes from the start to this one. */
export function lineTo(tree: Tree, id: number): Step[] {
  const line: Step[] = [];
  for (let at: number | undefined = id; at !== undefined; at = itemAt(line, -1).parent)
    line.push(stepAt(tree, at));
  return line.toReversed();
}

/** The id of the last node on the main line from this node. */
export function endFrom(tree: Tree, id: number): number {
  let end = id;
  for (let next = nextSteps(tree, end)[0]; next; next = nextSteps(tree, end)[0]) end = next.id;
  return end;
}

const beginsVariation = (tree: Tree, { id, parent }: Step): boolean =>
  parent !== undefined && nextSteps(tree, parent)[0]?.id !== id;

/** The greatest depth of nested variations. */
export function nestingOf(tree: Tree): number {
  const depths = new Map<number | undefined, number>();
  for (const step of tree)
    depths.set(step.id, (depths.get(step.parent) ?? 0) + Number(beginsVariation(tree, step)));
  return [...depths.values()].reduce((most, depth) => Math.max(most, depth));
}

/** Creates the node that an act leads to from `parent`. */
export const stepAfter = (parent: Step, id: number, act: Act, position: Position): Step => ({
  id,
  parent: parent.id,
  act,
  position,
  moves: parent.moves + Number(act.type === "moved"),
  comment: "",
});

export const freeId = (tree: Tree): number => tree.reduce((most, { id }) => Math.max(most, id), START) + 1;

export const withComment = (tree: Tree, id: number, comment: string): Tree =>
  tree.map((step) => (step.id === id ? { ...step, comment } : step));

/** The tree without a node and its descendants. */
export function pruned(tree: Tree, id: number): Tree {
  const gone = new Set<number | undefined>([id]);
  for (const step of tree) if (gone.has(step.parent)) gone.add(step.id);
  return tree.filter((step) => !gone.has(step.id));
}

/** Swaps the variation that contains this node with the line that it branches from. */
export function promoted(tree: Tree, id: number): Tree {
  const first = lineTo(tree, id).findLast((step) => beginsVariation(tree, step));
  if (!first) return tree;
  const place = tree.findIndex(({ parent }) => parent === first.parent);
  return tree.filter((step) => step !== first).toSpliced(place, 0, first);
}
