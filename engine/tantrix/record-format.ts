// The Tantrix parts of a record: the syntax of a move, and the headers for the deal, which list each hand in
// the order drawn.
import { ascending, firstRepeat, itemAt, range } from "../lists.ts";
import { parseNumbers, type RecordFormat } from "../record/format.ts";
import { ok } from "../result.ts";
import { HAND_SIZE } from "./position.ts";
import { TILES } from "./tiles.ts";

type Hands = readonly (readonly number[])[];

function starterOf(hands: Hands): number {
  const firstTiles = hands.map((hand) => itemAt(hand, 0));
  return firstTiles.indexOf(Math.max(...firstTiles));
}

/**
 * Builds a deal in which `first` starts, because players at a real table do not note the order of the deal.
 * Returns `undefined` if the hands allow none.
 */
export function dealOf(hands: Hands, first = starterOf(hands)): number[] | undefined {
  const ordered =
    starterOf(hands) === first
      ? hands
      : hands.map((hand, seat) => (seat === first ? ascending(hand).toReversed() : ascending(hand)));
  if (starterOf(ordered) !== first) return undefined;
  return range(HAND_SIZE).flatMap((round) => ordered.map((hand) => itemAt(hand, round)));
}

export const recordFormat: RecordFormat<Record<string, never>> = {
  move: /\d+ ?@ ?(?:[+-] ?)?\d+ ?, ?(?:[+-] ?)?\d+ ?\/ ?\d+/,
  normaliseMove: (move) => move.replaceAll(/[+-]?\d+/g, (number) => String(Number(number))),
  headerValues: { "[a-z]{3,6} ?Hand": "\\d" },

  write: ({ deal }, sides) =>
    sides.map((side, seat) => [`${side}Hand`, deal.filter((_, n) => n % sides.length === seat).join(" ")]),

  read(headers, sides, first, isFirstFixed) {
    const hands: number[][] = [];
    for (const name of sides.map((side) => `${side}Hand`)) {
      const hand = parseNumbers(headers.get(name) ?? "");
      if (hand?.length !== HAND_SIZE || hand.some((tile) => !TILES.includes(tile))) {
        return headers.errorAt(name, { kind: "not-a-hand", size: HAND_SIZE, highest: TILES.length });
      }
      hands.push(hand);
      const twice = firstRepeat(hands.flat());
      if (twice) return headers.errorAt(name, { kind: "dealt-twice", tile: twice });
    }
    const deal = dealOf(hands, isFirstFixed ? undefined : first);
    return deal ? ok({ options: {}, deal }) : headers.errorAt("First", { kind: "cannot-begin" });
  },
};
