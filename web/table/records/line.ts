// One line of a record's tree, laid out for the replay and named for the address.
import { itemAt } from "../../../engine/lists.ts";
import { timelineOf, type Timeline } from "../../../engine/match/timeline.ts";
import { eventDataOf } from "../../../engine/record/log.ts";
import { lastPlayedNode, type GameRecord } from "../../../engine/record/record.ts";
import {
  mainLineEnd,
  lineTo,
  childByAct,
  childrenOf,
  START,
  type TreeNode,
  type MoveTree,
} from "../../../engine/record/tree.ts";

export interface Line {
  readonly steps: readonly TreeNode[];
  readonly timeline: Timeline;
  /** By number of moves: the step of that move, and the one that stands before the next, after any departure. */
  readonly stops: readonly { readonly move: TreeNode; readonly standing: TreeNode }[];
}

/** A resignation, an agreement or the like that ends a game which could have gone on. */
export const isEnding = ({ act, position }: TreeNode): boolean =>
  act !== undefined && act.type !== "moved" && position.toMove === null;

/** An ending is no stop, so that one can play on from before it. */
export function lineOf(record: GameRecord, end: number): Line {
  const steps = lineTo(record.tree, end);
  const open = steps.filter((step) => !isEnding(step));
  const stops: { move: TreeNode; standing: TreeNode }[] = [];
  for (const step of open) stops[step.moves] = { move: stops[step.moves]?.move ?? step, standing: step };
  const folded = eventDataOf(record, open).map((fact, seq) => ({
    event: { seq, at: 0, ...fact },
    position: itemAt(open, seq).position,
    turns: [],
    times: [],
  }));
  return { steps, stops, timeline: timelineOf({ rules: record.rules, steps: folded }) };
}

/** The game's line, and any moves that were added at its end. */
export const endOfGame = (record: GameRecord): number => mainLineEnd(record.tree, lastPlayedNode(record).id);

/**
 * Where a line leaves the main one, such as `12.1-15.2`: at its 12th step it takes the first variation.
 * It is empty for the game's own line, so the main line is `0` if it is another.
 */
export function forksIn(record: GameRecord, steps: readonly TreeNode[]): string {
  if (mainLineEnd(record.tree, itemAt(steps, -1).id) === endOfGame(record)) return "";
  const forks = steps.flatMap((step, depth) => {
    const way = step.parent === undefined ? 0 : childrenOf(record.tree, step.parent).indexOf(step);
    return way > 0 ? `${depth}.${way}` : [];
  });
  return forks.join("-") || "0";
}

/** The end of the line with these forks. Any that the tree does not have is passed over. */
export function endByForks(record: GameRecord, forks: string): number {
  if (forks === "") return endOfGame(record);
  const ways = new Map(forks.split("-").map((fork) => fork.split(".").map(Number) as [number, number]));
  let end = START;
  for (let depth = 1; ; depth += 1) {
    const next = childrenOf(record.tree, end);
    const step = next[ways.get(depth) ?? 0] ?? next[0];
    if (!step) return end;
    end = step.id;
  }
}

/** The end of the line that comes nearest to one of another tree. */
export function endLike(tree: MoveTree, steps: readonly TreeNode[]): number {
  let end = START;
  for (const { act } of steps) {
    const next = act ? childByAct(tree, end, act)?.id : START;
    if (next === undefined) break;
    end = next;
  }
  return mainLineEnd(tree, end);
}
