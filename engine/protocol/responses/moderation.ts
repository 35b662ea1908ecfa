import * as z from "zod/mini";
import { STATUSES } from "../../match/state.ts";
import { ModerationEvent } from "../../moderation/events.ts";
import { ChatMessage, STORED_ROOMS } from "../chat.ts";
import { described } from "../described.ts";
import { Count, Cursor, Player, Time } from "../fields.ts";
import { Seat } from "./games.ts";
import { Account } from "./players.ts";

export { ModerationEvent };

export const ModeratedPlayer = described(
  "A player as moderators see them. The name is given even if they are banned.",
  z.extend(Player, {
    since: described("When the player first came.", Time),
    moderator: z.boolean(),
    banned: z.boolean(),
    banReason: z.optional(z.string()),
    mutedUntil: Account.shape.mutedUntil,
    muteReason: Account.shape.muteReason,
    nameReset: Account.shape.nameReset,
  }),
);

export const ModeratedChampionship = described(
  "A championship as moderators see it. Its texts are given even if they are hidden.",
  z.object({
    id: z.string(),
    name: z.string(),
    isHidden: z.boolean(),
    organiser: ModeratedPlayer,
    texts: described(
      "All that has been written in it, including earlier descriptions, newest first. Each text is there once.",
      z.array(
        z.object({
          kind: z.enum(["description", "notice", "reason"]),
          text: z.string(),
          by: Player,
          at: Time,
        }),
      ),
    ),
    cursor: Cursor,
  }),
);

export const ModerationEntry = z.object({
  event: ModerationEvent,
  player: described("The event's `player`, as they are now.", ModeratedPlayer),
  by: described("It is missing if the site's host has acted.", z.optional(Player)),
});

export const ModerationLog = z.object({
  entries: described("Newest first.", z.array(ModerationEntry)),
  player: described("The one that was asked for, even without any entry.", z.optional(ModeratedPlayer)),
  cursor: Cursor,
});

export const ModerationResult = z.object({
  events: z.array(ModerationEvent),
  player: described("The events' `player`, as they are now.", ModeratedPlayer),
});

export const ReportChat = z.object({
  rooms: described(
    "The rooms of the reported game that this report lets you read.",
    z.array(z.enum(STORED_ROOMS)),
  ),
  messages: described("The latest of each room, oldest first.", z.array(ChatMessage)),
  cursor: described("Leads to earlier messages, if there are any.", z.optional(z.string())),
});

export const Report = z.object({
  id: z.string(),
  at: Time,
  player: z.string(),
  game: z.optional(z.string()),
  message: z.optional(z.string()),
  championship: z.optional(z.string()),
  text: z.string(),
  reporter: Player,
  reported: ModeratedPlayer,
  hasErasedChat: described("That player has erased their name and chat since the report.", z.boolean()),
  isMessageGone: described("The reported message has been removed or erased, or has expired.", z.boolean()),
  history: described("The latest entries of the log on that player, newest first.", z.array(ModerationEntry)),
  historyCount: described("How many there are in all.", Count),
  gameInfo: z.optional(
    z.object({
      game: z.string(),
      status: z.enum(STATUSES),
      rated: z.boolean(),
      seats: z.array(z.nullable(Seat)),
    }),
  ),
  championshipInfo: z.optional(ModeratedChampionship),
  around: described(
    "The reported message and those around it, oldest first. It is not among them once it has been removed or erased. There are none if you may not read its room.",
    z.optional(z.array(ChatMessage)),
  ),
  chat: z.optional(ReportChat),
});

export const Reports = z.object({ reports: described("Newest first.", z.array(Report)), cursor: Cursor });

export const ReportCount = z.object({
  count: described("The open reports that you may see, counted up to 100.", Count),
});
