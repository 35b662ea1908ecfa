// The events of the moderation log. They are stored for ever, so they hold no name and no text of a message or a report.
import * as z from "zod/mini";
import { described } from "../protocol/described.ts";
import { eventSchema, Time, type TypeOf } from "../protocol/fields.ts";

const ACTION = {
  player: described("The player whom it concerns.", z.string()),
  by: described("The moderator. It is missing if the site's host has acted.", z.optional(z.string())),
  reason: described("Only the host may leave it out.", z.optional(z.string())),
};

export const ModerationEvent = z.discriminatedUnion("type", [
  eventSchema(
    ["appointed", "dismissed", "name-reset", "unmuted", "banned", "ban-lifted", "ratings-voided"],
    ACTION,
  ),
  eventSchema(["muted"], { ...ACTION, until: Time }),
  eventSchema(["message-removed"], {
    ...ACTION,
    game: described("It is missing for a message in the lobby.", z.optional(z.string())),
    message: z.string(),
  }),
  described(
    "Its `player` is the championship's organiser.",
    eventSchema(["championship-hidden", "championship-shown"], { ...ACTION, championship: z.string() }),
  ),
  eventSchema(["report-closed"], { ...ACTION, report: z.string() }),
]);
export type ModerationEvent = TypeOf<typeof ModerationEvent>;
