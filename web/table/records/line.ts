// One line of a record's tree, as a timeline for the replay and as a parameter in the address.
import { itemAt } from "../../../engine/lists.ts";
import { timelineOf, type Timeline } from "../../../engine/match/timeline.ts";
import { eventDataOf } from "../../../engine/record/log.ts";
import { lastPlayedNode, type GameRecord } from "../../../engine/record/record.ts";
import { childrenOf, lineTo, mainLineEnd, START, type TreeNode } from "../../../engine/record/tree.ts";

export interface Line {
  readonly steps: readonly TreeNode[];
  readonly timeline: Timeline;
  /** By move number: the node of that move, and the last node before the next move, such as a resignation. */
  readonly byMove: readonly { readonly move: TreeNode; readonly last: TreeNode }[];
}

/** A resignation, an agreement or the like that ends a game which could have gone on. */
export const isEnding = ({ act, position }: TreeNode): boolean =>
  act !== undefined && act.type !== "moved" && position.toMove === null;

/** The timeline leaves out an ending, so that one can play on from before it. */
export function lineOf(record: GameRecord, end: number): Line {
  const steps = lineTo(record.tree, end);
  const open = steps.filter((node) => !isEnding(node));
  const byMove: { move: TreeNode; last: TreeNode }[] = [];
  for (const node of open) byMove[node.moves] = { move: byMove[node.moves]?.move ?? node, last: node };
  const folded = eventDataOf(record, open).map((data, seq) => ({
    event: { seq, at: 0, ...data },
    position: itemAt(open, seq).position,
    turns: [],
    times: [],
  }));
  return { steps, byMove, timeline: timelineOf({ rules: record.rules, steps: folded }) };
}

/** The game's line, and any moves that were added at its end. */
export const endOfGame = (record: GameRecord): number => mainLineEnd(record.tree, lastPlayedNode(record).id);

/**
 * Where a line leaves the main one, such as `12.1-15.2`: at its 12th node it takes the first variation.
 * It is empty for the game's own line, so the main line is `0` if it is another.
 */
export function forksIn(record: GameRecord, steps: readonly TreeNode[]): string {
  if (mainLineEnd(record.tree, itemAt(steps, -1).id) === endOfGame(record)) return "";
  const forks = steps.flatMap((node, depth) => {
    const branch = node.parent === undefined ? 0 : childrenOf(record.tree, node.parent).indexOf(node);
    return branch > 0 ? `${depth}.${branch}` : [];
  });
  return forks.join("-") || "0";
}

/** The end of the line with these forks. A fork that the tree does not have is ignored. */
export function endByForks(record: GameRecord, forks: string): number {
  if (forks === "") return endOfGame(record);
  const branches = new Map(
    forks.split("-").map((fork) => fork.split(".").map((part) => parseInt(part)) as [number, number]),
  );
  let end = START;
  for (let depth = 1; ; depth += 1) {
    const next = childrenOf(record.tree, end);
    const node = next[branches.get(depth) ?? 0] ?? next[0];
    if (!node) return end;
    end = node.id;
  }
}
