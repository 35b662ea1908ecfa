// What the search for tactics needs to know about each game.
import { cellName } from "../../engine/hex.ts";
import { formatMove, type Move } from "../../engine/hextri/notation.ts";
import type { Placement } from "../../engine/tantrix/position.ts";

export interface MiningSettings<GameMove = unknown> {
  /** The number of tactics that ship with the site. */
  readonly count: number;
  /** The effort of the last search of each close move, where the review's is 1. */
  readonly finalEffort: number;
  /** One key for moves that differ only in the tile or the mana. A tactic's right answers all have the same idea. */
  ideaOf(move: GameMove): string;
}

const tantrix: MiningSettings<Placement> = {
  count: 320,
  finalEffort: 3,
  ideaOf: cellName,
};

const hextri: MiningSettings<Move> = {
  count: 160,
  finalEffort: 4,
  ideaOf: (move) => formatMove({ ...move, pay: undefined, ...(move.type === "attack" && { stake: 0 }) }),
};

export const SETTINGS: Readonly<Record<"tantrix" | "hextri", MiningSettings>> = { tantrix, hextri };
export type MinedGame = keyof typeof SETTINGS;
