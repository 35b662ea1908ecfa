// Games and championships as lists show them. docs/api.md describes the routes.
import type { Level } from "../bots/levels.ts";
import type { Championship, Stage } from "../championship/evolve.ts";
import type { Standing } from "../championship/standings.ts";
import type { StepFact } from "../match/events.ts";
import type { Status } from "../match/state.ts";
import type { Terms } from "../match/terms.ts";
import type { Position } from "../rules.ts";
import type { Player } from "./players.ts";

/** It has a `player` or else a `bot`. A bot has its seat from the first, and its colour from the start of play. */
export interface Seat {
  readonly player?: string;
  readonly bot?: Level;
  readonly name: string;
  readonly colour?: string;
}

export interface GameCard extends Terms {
  readonly id: string;
  /** Of two cards of one game, the one with the higher `seq` is the later. */
  readonly seq: number;
  /** Of the last change of seats or position. */
  readonly at: number;
  readonly status: Status;
  readonly private: boolean;
  readonly seats: readonly (Seat | null)[];
  /** By seat, the players for whom the seats are kept. */
  readonly reserved?: readonly Player[];
  readonly championship?: string;
  readonly toMove: number | null;
  /** When the seat to move runs out of time. */
  readonly deadline?: number;
  /** The seats that have yet to answer an offer of a draw or a takeback. */
  readonly asked: readonly number[];
  readonly moves: number;
  readonly winners: readonly number[] | null;
  /** These three once the game has a result. `ending` is the type of the event that brought it. */
  readonly ending?: StepFact["type"];
  readonly scores?: readonly number[];
  readonly position?: Position;
  /** For a game in the lobby: when it leaves, unless its host is heard from. */
  readonly offeredUntil?: number;
}

export interface Lobby {
  readonly games: readonly GameCard[];
  readonly playing: readonly GameCard[];
  readonly now: number;
}

export interface GameList {
  readonly games: readonly GameCard[];
  readonly cursor?: string;
}

export interface ChampionshipCard {
  readonly id: string;
  readonly name: string;
  readonly terms: Terms;
  readonly stage: Stage;
  readonly at: number;
}

export interface ChampionshipPage extends ChampionshipCard {
  readonly seq: number;
  readonly organiser: Player;
  readonly pointsAGame: number;
  readonly standings: readonly (Standing & { readonly name: string })[];
  readonly fixtures: Championship["fixtures"];
}
