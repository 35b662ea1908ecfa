// A finished game's page closes its socket after a while. The socket for the player's own games stays open, and
// tells it through here that the game has changed, as with an offer of a rematch.
import type { GameCard } from "../../engine/protocol/cards.ts";

const changes = new EventTarget();

export const announceGameChange = ({ id, seq }: GameCard): void =>
  void changes.dispatchEvent(new CustomEvent(id, { detail: seq }));

export const onGameChange = (id: string, changed: (seq: number) => void, signal: AbortSignal): void =>
  changes.addEventListener(id, (event) => changed((event as CustomEvent<number>).detail), { signal });
