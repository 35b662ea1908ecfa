// The events of a championship. Like those of a game, they are stored for ever.
import * as z from "zod/mini";
import { described } from "../protocol/described.ts";
import {
  Count,
  Ending,
  eventSchema,
  Seats,
  Terms,
  Time,
  type TypeOf,
  type WithoutMetadata,
} from "../protocol/fields.ts";
import { Phase } from "./phases.ts";

const Ids = z.array(z.string());
const by = described("The organiser or deputy who did it.", z.string());
const reason = z.string();
const deadline = z.optional(Time);
const slot = described("In a knockout, its position in its round, from 0.", z.optional(Count));

const keptWinner = described(
  "In a knockout whose later rounds were kept: the player who has gone on from this pairing.",
  z.optional(z.string()),
);

const NewPairing = z.object({
  game: described("The id of its first game, which is also the pairing's id.", z.string()),
  moreGames: described(
    "The ids of its other games. The seats and the first move alternate.",
    z.optional(Ids),
  ),
  round: described("From 1. In a round-robin it only suggests an order.", Count),
  players: described("By seat, in the first game.", Ids),
  group: described("From 0, which is the default.", z.optional(Count)),
  slot,
});
export type NewPairing = TypeOf<typeof NewPairing>;

const NewBye = z.object({ id: z.string(), round: Count, player: z.string(), slot });

export const Score = z.object({
  points: described("By seat.", z.array(z.number())),
  scores: described("On the board, if they are known.", z.optional(z.array(z.number()))),
  winners: Seats,
  ending: z.optional(Ending),
});
export type Score = TypeOf<typeof Score>;

export const DETAILS = {
  description: z.optional(z.string()),
  listed: described("It is in the public list.", z.optional(z.boolean())),
  startsAt: described("When the organiser plans to start it.", z.optional(Time)),
};

export const Opened = eventSchema(["opened"], {
  name: z.string(),
  organiser: z.string(),
  terms: Terms,
  pointsAGame: described("The points that a game shares out between its two players.", z.number()),
  phases: described("Without them it is one round-robin.", z.optional(z.array(Phase))),
  ...DETAILS,
});
export type Opened = WithoutMetadata<TypeOf<typeof Opened>>;

const PhaseStarted = described(
  "A phase's draw. A correction can replace it with a second such event.",
  eventSchema(["phase-started"], {
    phase: Count,
    seeds: described("Its players, the best first.", Ids),
    groups: described("In a round-robin, the players of each group.", z.optional(z.array(Ids))),
    bracket: described("In a knockout, the players of each slot of round 1.", z.optional(z.array(Ids))),
  }),
);
export type PhaseDraw = Omit<TypeOf<typeof PhaseStarted>, "seq" | "at" | "type">;

const Paired = described(
  "A large round-robin is paired in several such events.",
  eventSchema(["paired"], {
    phase: described("From 0, which is the default.", z.optional(Count)),
    pairings: z.array(NewPairing),
    byes: z.optional(z.array(NewBye)),
    deadline,
  }),
);
export type Paired = WithoutMetadata<TypeOf<typeof Paired>>;

export const ForfeitCause = described(
  "Why the site has recorded the forfeit by itself.",
  z.enum(["withdrawal", "deadline"]),
);

const Forfeited = eventSchema(["forfeited"], {
  game: z.string(),
  ...Score.shape,
  cause: z.optional(ForfeitCause),
  by: z.optional(by),
  reason: z.optional(reason),
});

const ResultSet = described(
  "A result that was typed in: that of a game played at a table, or in place of an earlier one.",
  eventSchema(["result-entered", "corrected"], {
    game: z.string(),
    ...Score.shape,
    previousPoints: z.optional(Score.shape.points),
    isForfeit: z.optional(z.boolean()),
    keptWinner,
    record: described("The id of the game's record.", z.optional(z.string())),
    by,
    reason,
  }),
);

const Unpaired = described(
  "After a correction or a replay, these are removed with their results.",
  eventSchema(["unpaired"], {
    pairings: described("Pairings and byes.", Ids),
    games: Ids,
    lastPhase: described("The phases after this one are no longer started.", Count),
    by,
    reason,
  }),
);

export const ChampionshipEvent = z.discriminatedUnion("type", [
  Opened,
  eventSchema(["entered"], { player: z.string() }),
  eventSchema(["withdrew"], { player: z.string(), by: z.optional(by), reason: z.optional(reason) }),
  described(
    "The organiser's order. The other entrants follow by rating.",
    eventSchema(["seeded"], { players: Ids, by }),
  ),
  eventSchema(["format-set"], { phases: z.array(Phase), by }),
  PhaseStarted,
  Paired,
  described("No further Swiss round can be paired.", eventSchema(["phase-cut-short"], { phase: Count })),
  described(
    "A knockout pairing is tied, and gets one more game.",
    eventSchema(["deciding-game-added"], { pairing: z.string(), game: z.string(), deadline }),
  ),
  eventSchema(["game-begun"], { game: z.string() }),
  eventSchema(["game-ended"], { game: z.string(), ...Score.shape }),
  Forfeited,
  ResultSet,
  eventSchema(["annulled"], {
    game: z.string(),
    replay: described("The new game's id.", z.string()),
    deadline,
    keptWinner,
    by: described("Without it, the site has replaced a game that was called off.", z.optional(z.string())),
    reason: z.optional(reason),
  }),
  Unpaired,
  described(
    "Each unfinished game that has an earlier deadline, or none, gets this one.",
    eventSchema(["deadline-extended"], {
      pairing: described("Only the games of this pairing.", z.optional(z.string())),
      deadline: Time,
      by,
      reason,
    }),
  ),
  eventSchema(["deputy-appointed", "deputy-dismissed"], {
    player: z.string(),
    by,
    reason: z.optional(reason),
  }),
  described(
    "It holds every detail, including the unchanged ones.",
    eventSchema(["edited"], { ...DETAILS, by, reason: z.optional(reason) }),
  ),
  eventSchema(["notice-posted"], { text: z.string(), by }),
  eventSchema(["cancelled"], { by, reason }),
  described(
    "A moderator has hidden its texts, or shown them again. While they are hidden, its events are served without them.",
    eventSchema(["hidden", "shown"], {
      moderatedAt: described("The `at` of the event in the moderation log.", Time),
    }),
  ),
  described("It has left the public list, because its organiser was banned.", eventSchema(["unlisted"], {})),
]);
export type ChampionshipEvent = TypeOf<typeof ChampionshipEvent>;

/** An event before it has been given its `seq` and `at`. */
export type ChampionshipEventData = WithoutMetadata<ChampionshipEvent>;

export function gamesNamedIn(event: ChampionshipEvent): string[] {
  if (event.type === "paired")
    return event.pairings.flatMap(({ game, moreGames = [] }) => [game, ...moreGames]);
  if (event.type === "annulled") return [event.game, event.replay];
  if (event.type === "unpaired") return [...event.games];
  return "game" in event ? [event.game] : [];
}
