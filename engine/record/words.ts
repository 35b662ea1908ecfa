// What stands among a record's moves and is no move. It is English in any language.
import { itemAt, range } from "../lists.ts";
import { written, type Act } from "./acts.ts";

/** Follows the last step of the game as it was played, unless the main line ends there anyway. */
export const AS_PLAYED = "as-played";

const DEPARTURES = { resigned: "resigns", "timed-out": "times out" } as const;
const ENDINGS = { drawn: "draw agreed", aborted: "aborted", stopped: "stopped" } as const;

export function wordsFor(act: Act, sides: readonly string[]): string {
  if (act.type === "moved") return written(act);
  return "seat" in act ? `${itemAt(sides, act.seat)} ${DEPARTURES[act.type]}` : ENDINGS[act.type];
}

/** Every act but a move. */
export const otherActs = (players: number): Act[] => [
  ...(["resigned", "timed-out"] as const).flatMap((type) => range(players).map((seat) => ({ type, seat }))),
  ...(["drawn", "aborted", "stopped"] as const).map((type) => ({ type })),
];

/** In lower case. People write them in the past tense too. */
export const actsByWords = (sides: readonly string[]): Map<string, Act> =>
  new Map(
    otherActs(sides.length).flatMap((act) => {
      const words = wordsFor(act, sides).toLowerCase();
      return [words, words.replace("resigns", "resigned").replace("times", "timed")].map(
        (key) => [key, act] as const,
      );
    }),
  );
