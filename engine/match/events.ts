// The events of a game. Their types and their OpenAPI description both come from these schemas.
// Events are stored for ever: add types and optional fields, and never change a meaning.
import * as z from "zod/mini";
import { described } from "../protocol/described.ts";
import {
  Count,
  eventSchema,
  Level,
  Position,
  Terms,
  Time,
  type TypeOf,
  type WithoutMetadata,
} from "../protocol/fields.ts";

export const OFFERS = ["draw", "takeback", "rematch"] as const;
export type OfferKind = (typeof OFFERS)[number];

const Created = eventSchema(["created"], {
  ...Terms.shape,
  options: z.unknown(),
  rulesVersion: described("The version of the rules by which the game is played and folded.", Count),
  private: z.boolean(),
  commitment: described("The SHA-256 of the secret that decides all chance.", z.string()),
  listed: described("Its free seats are offered in the lobby.", z.optional(z.boolean())),
  quick: described("The site made it to pair those who asked for a quick game.", z.optional(z.boolean())),
  reserved: described("By seat, the only players who may join.", z.optional(z.array(z.string()))),
  championship: described("The id of the championship that it belongs to.", z.optional(z.string())),
  firstTurnSeconds: described(
    "The time for each player's first turn, if a championship has set it.",
    z.optional(Count),
  ),
  numberInPairing: described(
    "From 1, if its pairing in the championship has several games.",
    z.optional(Count),
  ),
  firstSeat: described("The seat that moves first. Without it, the game's rules choose.", z.optional(Count)),
  readyCheck: described(
    "A seat holds only while its player is present, so the game starts only when both are.",
    z.optional(z.boolean()),
  ),
});

const Joined = eventSchema(["joined"], {
  seat: Count,
  player: z.string(),
  colour: z.string(),
  commandId: described(
    "The id of a person's join command. It is chosen after the commitment, and mixed into every draw and roll.",
    z.optional(z.string()),
  ),
  bot: described("The level of a computer player, which has no `commandId`.", z.optional(Level)),
});

const Left = described(
  "Before the start. The seat is free again.",
  eventSchema(["left"], {
    seat: Count,
    lapsed: described(
      "A ready check has freed the seat, because its player was not there or had started another game. Without it, they left by choice.",
      z.optional(z.enum(["absent", "other-game"])),
    ),
  }),
);

const BotSet = described(
  "Before the start. The host has changed the game's `bots`. A bot still joins only when the game starts.",
  eventSchema(["bot-set"], {
    seat: Count,
    level: described("Null if the seat is for a person again.", z.nullable(Level)),
  }),
);

const Cancelled = described(
  "Before the start. There will be no game.",
  eventSchema(["cancelled"], { player: described("Absent if the site did it.", z.optional(z.string())) }),
);

const Started = eventSchema(["started"], {
  position: Position,
  chances: described(
    "The tiles dealt, in order, or the seat that the lot picked if there was one.",
    z.array(Count),
  ),
});

const botWaitedMs = described(
  "How long the site kept the bot that was to move waiting. It is not taken from the bot's clock.",
  z.optional(Count),
);

const Moved = eventSchema(["moved"], {
  seat: Count,
  move: z.string(),
  chance: described("The tile drawn or the roll, so that a fold needs no secret.", z.optional(Count)),
  botWaitedMs,
});

const Departed = described(
  "The seat is out of the game, which goes on if two others are left.",
  eventSchema(["resigned", "timed-out"], { seat: Count, botWaitedMs }),
);

const claimedBy = described("The seat that made the claim.", z.optional(Count));

const Abandoned = described(
  "The seat was to move and had been gone for five minutes, and another has claimed the game. It is out, as if it had resigned.",
  eventSchema(["abandoned"], { seat: Count, claimedBy }),
);

const Aborted = described(
  "The game ends without a result. `seat` asked for that, missed its first turn, or had abandoned the game. With the reason `forfeit`, the site has cancelled the game.",
  eventSchema(["aborted"], {
    reason: z.enum(["by-player", "no-first-turn", "forfeit", "abandoned"]),
    seat: z.optional(Count),
    claimedBy,
  }),
);

const Negotiated = described(
  "A seat makes an offer, agrees to one, or ends one.",
  eventSchema(["offered", "accepted", "declined"], { offer: z.enum(OFFERS), seat: Count }),
);

const Drawn = described(
  "All who are still in the game share first place, by agreement.",
  eventSchema(["drawn"], {}),
);

const Stopped = described(
  "The game has reached the limit on events. It ends and is ranked as it stands.",
  eventSchema(["stopped"], {}),
);

const TakenBack = described(
  "Play returns to an earlier position. The events since then stay in the log.",
  eventSchema(["taken-back"], { to: described("The event whose position and clocks are restored.", Count) }),
);

const Rematched = described(
  "The agreed rematch is ready to be joined.",
  eventSchema(["rematched"], { next: described("The id of the new game.", z.string()) }),
);

const Interrupted = described(
  "Nobody could move between `from` and `to`, so that time is charged to nobody. If the site's clock was set back, `to` is before `from`.",
  eventSchema(["interrupted"], {
    from: Time,
    to: Time,
    graceMs: described("The clock stays stopped for this long after `to`, or until a person moves.", Count),
  }),
);

const Restored = described(
  "The game was restored from a backup. Its secret may have been published since, so a new one decides all further chance.",
  eventSchema(["restored"], { commitment: described("The SHA-256 of the new secret.", z.string()) }),
);

/** Stored events hold player ids only, so that a name can change or be erased. The API adds the names. */
export const ServedEvent = z.discriminatedUnion("type", [
  z.extend(Created, { reservedNames: z.optional(z.array(z.string())) }),
  z.extend(Joined, { name: z.string() }),
  Left,
  BotSet,
  Cancelled,
  Started,
  Moved,
  Departed,
  Abandoned,
  Aborted,
  Negotiated,
  Drawn,
  Stopped,
  TakenBack,
  Rematched,
  Interrupted,
  Restored,
]);
export type ServedEvent = TypeOf<typeof ServedEvent>;

/** An event as it is stored. */
export type GameEvent =
  | TypeOf<typeof Created | typeof Joined>
  | Exclude<ServedEvent, { readonly type: "created" | "joined" }>;

/** An event before it has been given its `seq` and `at`. */
export type EventData = WithoutMetadata<GameEvent>;

type DataOf<Schema extends z.ZodMiniType> = WithoutMetadata<TypeOf<Schema>>;
export type Created = DataOf<typeof Created>;
export type Joined = DataOf<typeof Joined>;
export type Left = DataOf<typeof Left>;
export type Cancelled = DataOf<typeof Cancelled>;
export type Moved = DataOf<typeof Moved>;
export type Departed = DataOf<typeof Departed | typeof Abandoned>;
export type Aborted = DataOf<typeof Aborted>;
export type Drawn = DataOf<typeof Drawn>;
export type Stopped = DataOf<typeof Stopped>;
export type Interrupted = DataOf<typeof Interrupted>;
export type Negotiated = DataOf<typeof Negotiated>;

/** The events that put a seat out of the game. */
export const DEPARTURES = ["resigned", "timed-out", "abandoned"] as const;

export const isDeparture = <Event extends { readonly type: string }>(
  event: Event,
): event is Event & Departed => DEPARTURES.some((type) => type === event.type);

/** The events that lead to a new position. */
export type StepEventData = DataOf<
  | typeof Started
  | typeof Moved
  | typeof Departed
  | typeof Abandoned
  | typeof Drawn
  | typeof Aborted
  | typeof Stopped
>;
