import { statusOf } from "../../engine/match/state.ts";
import { offeredUntil } from "../games/cards.ts";
import type { Game } from "../games/game.ts";
import type { Services } from "../services.ts";
import { entryKey, LISTS } from "../stores/lists.ts";
import { untilOf } from "./offers.ts";

/** Whether a listed game is still waiting, and its host has neither left nor been banned. */
export async function isOfferOpen({ views, players, now }: Services, game: Game): Promise<boolean> {
  const { id, match } = game;
  if (statusOf(match) !== "waiting") return false;
  if (match.seats.length === 0) return true;
  const [[entry], seated] = await Promise.all([
    views.get([entryKey(id, LISTS.lobby)]),
    players.find(match.seats.map((seat) => seat.player)),
  ]);
  const until = entry?.rank === undefined ? offeredUntil(game) : untilOf(entry.rank);
  return until > now() && ![...seated.values()].some(({ banned }) => banned);
}
