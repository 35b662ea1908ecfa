// A player's fixtures by pairing. A pairing's games are played one after another, so one stands for them all.
import { groupBy } from "../../../engine/lists.ts";
import type { GameCard } from "../../../engine/protocol/cards.ts";

/** Two players have only one unfinished pairing at a time in a championship. */
export const pairingKey = (championship: string | undefined, players: readonly string[]): string =>
  [championship, ...players.toSorted()].join(" ");

export const pairingKeyOf = ({ championship, reserved = [] }: GameCard): string =>
  pairingKey(
    championship,
    reserved.map(({ id }) => id),
  );

function stageOf({ status, seats }: GameCard, player: string | undefined): number {
  if (status === "playing") return 0;
  if (seats.some((seat) => seat && seat.player !== player)) return 1;
  return seats.some(Boolean) ? 2 : 3;
}

/** A game in play comes first, then one at which the opponent waits, then the player's own seat, and then by number. */
export const inPlayingOrder = (cards: readonly GameCard[], player: string | undefined): GameCard[] =>
  cards.toSorted(
    (a, b) => stageOf(a, player) - stageOf(b, player) || (a.numberInPairing ?? 0) - (b.numberInPairing ?? 0),
  );

/** The games of each pairing, with the one to play next first. */
export const byPairing = (cards: readonly GameCard[], player: string | undefined): GameCard[][] =>
  [...groupBy(cards, pairingKeyOf).values()].map((games) => inPlayingOrder(games, player));
