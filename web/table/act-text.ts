// What a game and a record both say. The embedded replay uses it, and it needs no record format.
import { msg, str } from "@lit/localize";
import type { Act, MoveAct } from "../../engine/record/acts.ts";

export const describeMoveNumber = (moves: number): string =>
  moves === 0 ? msg("The start") : msg(str`After move ${moves}`);

/** Any act but a move. `name` is that of the player who left. */
export const describeAct = (act: Exclude<Act, MoveAct>, name = ""): string =>
  ({
    resigned: msg(str`${name} resigned.`),
    "timed-out": msg(str`${name} ran out of time.`),
    abandoned: msg(str`${name} left, and forfeited after five minutes away.`),
    drawn: msg("A draw was agreed."),
    aborted: "reason" in act ? msg("Called off, because a player had left") : msg("Game aborted"),
    stopped: msg("The game reached its greatest length and is ranked as it stands."),
  })[act.type];

/** Players who share a place have the same number, and the next place skips theirs. */
export const numberPlaces = (places: readonly number[][]): { seat: number; place: number }[] =>
  places.flatMap((seats, rank) =>
    seats.map((seat) => ({ seat, place: places.slice(0, rank).flat().length + 1 })),
  );
