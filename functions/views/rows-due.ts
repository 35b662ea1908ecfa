import { isDeepStrictEqual } from "node:util";
import { evolve } from "../../engine/match/evolve.ts";
import type { Match } from "../../engine/match/state.ts";
import type { GameLog } from "../game/game-log.ts";
import type { Row } from "../stores/view-store.ts";
import { peopleOf, rowsOfGame } from "./game-rows.ts";

/** Over more events than this, writing every row is less work than comparing them. */
const LONGEST_GAP = 50;

/**
 * The rows to write for `match`, if all were right at `before`. Another function may have written any state
 * in between, so a row still stands only if it is the same in every one of them.
 */
export function rowsDue(log: GameLog, match: Match, before: Match | undefined): Row[] {
  const rowsAt = (state: Match): Omit<Row, "seq">[] => rowsOfGame(log.id, state, peopleOf(log, state));
  const rows = rowsAt(match);
  let standing: typeof rows = [];
  if (before && before.seq < match.seq && match.seq - before.seq <= LONGEST_GAP) {
    standing = rows;
    let state = before;
    for (const event of log.eventsAfter(before.seq).slice(0, match.seq - before.seq)) {
      const old = rowsAt(state);
      standing = standing.filter((row) =>
        old.some((each) => each.part === row.part && isDeepStrictEqual(each, row)),
      );
      state = evolve(state, event);
    }
  }
  return rows.flatMap((row) => (standing.includes(row) ? [] : [{ ...row, seq: match.seq }]));
}
