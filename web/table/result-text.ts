// How a game came out, and why.
import { msg, str } from "@lit/localize";
import { itemAt } from "../../engine/lists.ts";
import { placesOf, winnersOf } from "../../engine/match/outcome.ts";
import { listOf } from "../ui/locale.ts";
import { isYou, describeLastChange } from "./game-text.ts";
import type { GameView } from "./game-view.ts";

export function describeOutcome(game: GameView): string {
  const first = winnersOf(game.match) ?? [];
  const names = listOf(first.map((seat) => itemAt(game.names, seat)));
  if (first.length === 0)
    return game.match.created.championship ? msg("Decided by forfeit") : msg("Game aborted");
  if (first.length === game.names.length) return msg("It's a draw");
  if (first.length > 1) return msg(str`${names} share the win`);
  return isYou(game, first[0]) ? msg("You win") : msg(str`${names} wins`);
}

/** For a game that the scores have decided. */
function onPoints({ match }: GameView): string | undefined {
  const [[first, ...sharers] = [], [second] = []] = placesOf(match) ?? [];
  const scores = match.rules.scores(itemAt(match.steps, -1).position);
  if (first === undefined) return undefined;
  const best = itemAt(scores, first);
  if (sharers.length > 0) return msg(str`Level on points, at ${best}.`);
  return second !== undefined && best > itemAt(scores, second)
    ? msg(str`On points, ${best} to ${itemAt(scores, second)}.`)
    : undefined;
}

export function reasonForEnd(game: GameView): string | undefined {
  const { event, position } = itemAt(game.match.steps, -1);
  const byRules = game.kit.explainEnd(position);
  if (event.type === "moved") return byRules ?? onPoints(game);
  return (event.type === "resigned" ? byRules : undefined) ?? describeLastChange(game);
}
