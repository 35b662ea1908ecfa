// Texts about a record's nodes and its result, for the study and the embedded replay.
import { msg, str } from "@lit/localize";
import { itemAt } from "../../../engine/lists.ts";
import { placesOf } from "../../../engine/match/outcome.ts";
import { causeOfResult } from "../../../engine/match/result-cause.ts";
import type { Match } from "../../../engine/match/state.ts";
import type { Act } from "../../../engine/record/acts.ts";
import { matchOf } from "../../../engine/record/log.ts";
import type { GameRecord } from "../../../engine/record/record.ts";
import type { TreeNode } from "../../../engine/record/tree.ts";
import type { Position } from "../../../engine/rules.ts";
import { listOf } from "../../ui/locale.ts";

export const describeMoveNumber = (moves: number): string =>
  moves === 0 ? msg("The start") : msg(str`After move ${moves}`);

/** Describes any act but a move. */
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

function describeWin(match: Match, name: string, [winner = 0, second = 0]: number[]): string {
  const scores = match.rules.scores(itemAt(match.steps, -1).position);
  switch (causeOfResult(match)) {
    case "resignation":
      return msg(str`${name} wins by resignation`);
    case "time":
      return msg(str`${name} wins on time`);
    case "tie-break":
      return msg(str`${name} wins on a tie-break`);
    default:
      return msg(str`${name} wins on points, ${scores[winner]}–${scores[second]}`);
  }
}

export interface GameResult {
  readonly winners: readonly number[];
  /** Who won and why. */
  readonly summary: string;
  /** For three or more players, such as "1. Ada, 2. Bo, 2. Cy". Otherwise it is empty. */
  readonly places: string;
}

/** The result of the line that ends at this node. */
export function resultAt(record: GameRecord, node: TreeNode): GameResult {
  const match = matchOf({ ...record, played: node.id });
  const ranking = placesOf(match) ?? [];
  const [winners = []] = ranking;
  const nameOf = (seat: number): string => itemAt(record.seats, seat).name;
  const isDraw = winners.length === record.seats.length;
  function summary(): string {
    if (winners.length === 0) return msg("Game aborted");
    if (isDraw) return node.act?.type === "drawn" ? msg("Draw by agreement") : msg("It's a draw");
    if (winners.length > 1) return msg(str`${listOf(winners.map(nameOf))} share the win`);
    return describeWin(match, nameOf(itemAt(winners, 0)), ranking.flat());
  }
  const places = ranking.flatMap((seats, rank) => {
    const place = ranking.slice(0, rank).flat().length + 1;
    return seats.map((seat) =>
      msg(str`${place}. ${nameOf(seat)}`, { desc: "A place in a result, and a name" }),
    );
  });
  return { winners, summary: summary(), places: places.length > 2 && !isDraw ? places.join(", ") : "" };
}

/** The whole result in one line. The position is that of a node in the record's tree. */
export function describeEnd(record: GameRecord, position: Position): string {
  const node = record.tree.findLast((each) => each.position === position);
  const result = node && resultAt(record, node);
  return [result?.summary, result?.places].filter(Boolean).join(" · ");
}
