// Draws a knockout by splitting the field into two halves, and each half again. At every split, seeds 1 and 2 of
// that part go to different halves, so do 3 and 4, and so on. The players of each group are split in the same way.
import { range } from "../../lists.ts";
import { knockoutRounds } from "../phases.ts";

export interface Qualifier {
  readonly player: string;
  /** The group that they come from, if the phase before had several. */
  readonly group?: number;
}

/** Two players, by their index, who must be in different halves, or else in the same. */
type Rule = readonly [a: number, b: number, areApart: boolean];

const pairedOff = (indexes: readonly number[]): Rule[] =>
  indexes.flatMap((a, position) => {
    const b = indexes[position + 1];
    return position % 2 === 0 && b !== undefined ? [[a, b, true] as const] : [];
  });

/** Each player's half. A rule that contradicts earlier ones is left out. */
function applyRules(count: number, rules: readonly Rule[]): { isLower: boolean[]; broken: number } {
  // It starts from the usual draw: 1, 4, 5, 8, … in the upper half.
  let isLower = range(count).map((index) => index % 4 === 1 || index % 4 === 2);
  // Players who are tied together by rules have the same leader, who is the best seed among them.
  let leaders = range(count);
  let broken = 0;
  for (const [a, b, areApart] of rules) {
    const isKept = (isLower[a] !== isLower[b]) === areApart;
    const [first, second] = [leaders[a] ?? a, leaders[b] ?? b];
    if (first === second) {
      broken += Number(!isKept);
      continue;
    }
    const [better, worse] = [Math.min(first, second), Math.max(first, second)];
    const before = leaders;
    if (!isKept) isLower = isLower.map((half, index) => (before[index] === worse ? !half : half));
    leaders = before.map((leader) => (leader === worse ? better : leader));
  }
  return { isLower, broken };
}

/** The ways to split the seeds so that the best keep the byes, the usual way first. */
function seedRules(count: number, lines: number): Rule[][] {
  const [byes, all] = [lines - count, range(count)];
  if (byes % 2 === 0) return [pairedOff(all)];
  // The half with one more bye has one player fewer. So a low seed is the extra player of the other half.
  return all
    .filter((extra) => extra >= lines / 2)
    .toReversed()
    .map((extra) => [...pairedOff(all.filter((index) => index !== extra)), [byes - 1, extra, true]]);
}

function drawPart(seeds: readonly Qualifier[], lines: number): string[][] {
  if (lines === 2) return [seeds.map(({ player }) => player)];
  const groups = new Set(seeds.flatMap(({ group }) => group ?? []));
  const groupRules = [...groups]
    .flatMap((group) => pairedOff(range(seeds.length).filter((index) => seeds[index]?.group === group)))
    .toSorted(([a], [b]) => a - b);

  let best = { isLower: [] as boolean[], broken: Infinity };
  for (const rules of seedRules(seeds.length, lines)) {
    const split = applyRules(seeds.length, [...rules, ...groupRules]);
    if (split.broken < best.broken) best = split;
    if (best.broken === 0) break;
  }
  return [false, true].flatMap((half) =>
    drawPart(
      seeds.filter((_, index) => best.isLower[index] === half),
      lines / 2,
    ),
  );
}

/** The players of each slot of round 1. `seeds` has the best first. A slot with one player is a bye. */
export const drawBracket = (seeds: readonly Qualifier[]): string[][] =>
  seeds.length < 2 ? [] : drawPart(seeds, 2 ** knockoutRounds(seeds.length));
