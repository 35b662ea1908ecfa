// How a game came out, and why.
import { msg, str } from "@lit/localize";
import { itemAt } from "../../engine/lists.ts";
import { winnersOf } from "../../engine/match/outcome.ts";
import { listOf } from "../ui/locale.ts";
import { isYou, latestNews } from "./game-text.ts";
import type { GameView } from "./game-view.ts";

export function outcome(game: GameView): string {
  const first = winnersOf(game.match) ?? [];
  const names = listOf(first.map((seat) => itemAt(game.names, seat)));
  if (first.length === 0)
    return game.match.created.championship ? msg("Decided by forfeit") : msg("Game aborted");
  if (first.length === game.names.length) return msg("It's a draw");
  if (first.length > 1) return msg(str`${names} share the win`);
  return isYou(game, first[0]) ? msg("You win") : msg(str`${names} wins`);
}

export function reasonForEnd(game: GameView): string | undefined {
  const { event, position } = itemAt(game.match.steps, -1);
  const isByRules = event.type === "moved" || event.type === "resigned";
  return (isByRules ? game.kit.explainEnd(position) : undefined) ?? latestNews(game);
}
