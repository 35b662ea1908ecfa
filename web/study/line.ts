// One line of a record's tree, laid out for the replay and named for the address.
import { itemAt } from "../../engine/lists.ts";
import { timelineOf, type Timeline } from "../../engine/match/timeline.ts";
import { factsOf } from "../../engine/record/log.ts";
import type { GameRecord } from "../../engine/record/record.ts";
import { endFrom, lineTo, nextBy, nextSteps, START, type Step, type Tree } from "../../engine/record/tree.ts";

export interface Line {
  readonly steps: readonly Step[];
  readonly timeline: Timeline;
  /** By number of moves: the step of that move, and the one that stands before the next, after any departure. */
  readonly stops: readonly { readonly move: Step; readonly standing: Step }[];
}

/** A resignation or an agreement that ends the line is no stop, so that one can play on from before it. */
export function lineOf(record: GameRecord, end: number): Line {
  const steps = lineTo(record.tree, end);
  const open = steps.filter(({ act, position }) => !act || act.type === "moved" || position.toMove !== null);
  const stops: { move: Step; standing: Step }[] = [];
  for (const step of open) stops[step.moves] = { move: stops[step.moves]?.move ?? step, standing: step };
  const folded = factsOf(record, open).map((fact, seq) => ({
    event: { seq, at: 0, ...fact },
    position: itemAt(open, seq).position,
    turns: [],
    times: [],
  }));
  return { steps, stops, timeline: timelineOf({ rules: record.rules, steps: folded }) };
}

/** Where a line leaves the main one, such as `12.1-15.2`: at its 12th step it takes the first variation. */
export const forksIn = (tree: Tree, steps: readonly Step[]): string =>
  steps
    .flatMap((step, depth) => {
      const way = step.parent === undefined ? 0 : nextSteps(tree, step.parent).indexOf(step);
      return way > 0 ? `${depth}.${way}` : [];
    })
    .join("-");

/** The end of the line with these forks. Any that the tree does not have is passed over. */
export function endByForks(tree: Tree, forks: string): number {
  const ways = new Map(forks.split("-").map((fork) => fork.split(".").map(Number) as [number, number]));
  let end = START;
  for (let depth = 1; ; depth += 1) {
    const next = nextSteps(tree, end);
    const step = next[ways.get(depth) ?? 0] ?? next[0];
    if (!step) return end;
    end = step.id;
  }
}

/** The end of the line that comes nearest to one of another tree. */
export function endLike(tree: Tree, steps: readonly Step[]): number {
  let end = START;
  for (const { act } of steps) {
    const next = act ? nextBy(tree, end, act)?.id : START;
    if (next === undefined) break;
    end = next;
  }
  return endFrom(tree, end);
}
