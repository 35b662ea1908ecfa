// What is said of a record's steps, in a study and in an embedded replay.
import { msg, str } from "@lit/localize";
import { itemAt } from "../../../engine/lists.ts";
import type { Act } from "../../../engine/record/acts.ts";
import type { GameRecord } from "../../../engine/record/record.ts";
import { winners, type Position } from "../../../engine/rules.ts";
import { listOf } from "../../ui/locale.ts";

/** Any step but a move. */
export function describeAct({ seats }: GameRecord, act: Act | undefined): string {
  const name = act && "seat" in act ? itemAt(seats, act.seat).name : "";
  switch (act?.type) {
    case "resigned":
      return msg(str`${name} resigned.`);
    case "timed-out":
      return msg(str`${name} ran out of time.`);
    case "drawn":
      return msg("A draw was agreed.");
    case "aborted":
      return msg("Game aborted");
    case "stopped":
      return msg("The game reached its greatest length and is ranked as it stands.");
    default:
      return msg("The start");
  }
}

/** Who has won a finished position. */
export function describeEnd({ rules, seats }: GameRecord, position: Position): string {
  const first = (winners(rules, position) ?? []).map((seat) => itemAt(seats, seat).name);
  if (first.length === seats.length) return msg("It's a draw");
  return first.length > 1 ? msg(str`${listOf(first)} share the win`) : msg(str`${first[0]} wins`);
}
