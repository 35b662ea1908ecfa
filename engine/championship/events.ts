// The events of a championship. Like those of a game, they are stored for ever.
import * as z from "zod/mini";
import { described } from "../protocol/described.ts";
import {
  Count,
  Ending,
  eventSchema,
  Seats,
  Terms,
  type TypeOf,
  type WithoutMetadata,
} from "../protocol/fields.ts";

export const Pairing = z.object({
  game: described("The game's id.", z.string()),
  round: described(
    "A suggested order, in which nobody has two games in one round. Any game may be played at any time.",
    Count,
  ),
  players: described("By seat.", z.array(z.string())),
});
export type Pairing = TypeOf<typeof Pairing>;

export const Score = z.object({
  points: described("By seat.", z.array(z.number())),
  scores: described("On the board. A forfeit has none.", z.optional(z.array(z.number()))),
  winners: Seats,
  ending: z.optional(Ending),
});
export type Score = TypeOf<typeof Score>;

export const Opened = eventSchema(["opened"], {
  name: z.string(),
  organiser: z.string(),
  terms: Terms,
  pointsAGame: described("The points that a game shares out between its two players.", z.number()),
});
export type Opened = WithoutMetadata<TypeOf<typeof Opened>>;

export const ChampionshipEvent = z.discriminatedUnion("type", [
  Opened,
  eventSchema(["entered", "withdrew"], { player: z.string() }),
  eventSchema(["paired"], { pairings: z.array(Pairing) }),
  eventSchema(["game-begun"], { game: z.string() }),
  eventSchema(["game-ended", "forfeited"], { game: z.string(), ...Score.shape }),
]);
export type ChampionshipEvent = TypeOf<typeof ChampionshipEvent>;

/** An event before it has been given its `seq` and `at`. */
export type ChampionshipEventData = WithoutMetadata<ChampionshipEvent>;
