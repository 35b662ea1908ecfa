// The bodies of the HTTP API's routes for games. docs/api.md describes them.
import * as z from "zod/mini";
import { LEVELS, STRONGEST } from "../bots/levels.ts";
import type { ServedEvent } from "../match/events.ts";
import type { Status } from "../match/state.ts";
import { Clock, type Terms } from "../match/terms.ts";
import type { Position } from "../rules.ts";
import type { Seat } from "./cards.ts";
import type { Player } from "./players.ts";
import { Title } from "./text.ts";

const TERMS = {
  game: z.string(),
  options: z.optional(z.unknown()),
  clock: z.pipe(
    z.nullish(Clock),
    z.transform((clock) => clock ?? undefined),
  ),
  rated: z.optional(z.boolean()),
};

// These are strict, since a misspelt or unoffered setting would otherwise give a game that nobody asked for.

export const NewGame = z.strictObject({
  ...TERMS,
  players: z.int(),
  private: z.optional(z.boolean()),
  listed: z.optional(z.boolean()),
  /** Makes it a challenge: the seats are kept for its creator and this player. */
  opponent: z.optional(z.string()),
  bots: z.optional(z.array(z.literal(LEVELS, `expected a level from 1 to ${STRONGEST}`))),
});
export type NewGame = z.input<typeof NewGame>;

export const QuickGame = z.strictObject({ ...TERMS, players: z.int() });

export const NewChampionship = z.strictObject({ ...TERMS, name: Title });
export type NewChampionship = z.input<typeof NewChampionship>;

export interface EventPage {
  readonly events: readonly ServedEvent[];
  readonly more: boolean;
  /** The site's time, by which its clocks run. */
  readonly now: number;
}

export interface GameSummary extends Terms {
  readonly id: string;
  readonly seq: number;
  readonly status: Status;
  readonly seats: readonly (Seat | null)[];
  readonly reserved?: readonly Player[];
  readonly position: Position | null;
  readonly legalMoves: readonly string[];
  readonly scores: readonly number[];
  readonly winners: readonly number[] | null;
  /** By seat, the milliseconds on its clock at `now`. */
  readonly times: readonly number[];
  readonly now: number;
  /** When the seat to move runs out of time. */
  readonly deadline?: number;
  readonly tournamentPoints?: readonly number[];
  /** Only once the game is over. */
  readonly secret?: string;
}
