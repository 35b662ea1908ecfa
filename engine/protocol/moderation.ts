// The API's requests and types for reports and moderation. docs/developers/api.md describes the routes.
import * as z from "zod/mini";
import { LOBBY_CHAT } from "./chat.ts";
import { described } from "./described.ts";
import { LIMITS } from "./limits.ts";
import { between } from "./parse.ts";
import type { ResponseBody } from "./responses/responses.ts";
import { CommandId, hasLength, isPlainText, isVisible, Reason } from "./text.ts";

const Id = z.string().check(z.regex(/^\w{1,64}$/, "expected an id"));

const OptionalId = z.pipe(
  z.nullish(Id),
  z.transform((id) => id ?? undefined),
);

/** The lobby has no game, and may be named by the id of its chat too. */
const GameId = z.pipe(
  z.nullish(Id),
  z.transform((id) => (id === LOBBY_CHAT ? undefined : (id ?? undefined))),
);

export const NewReport = z.object({
  player: described("The player whom you report.", Id),
  game: described("The game in which it has happened, or the pairing in whose chat.", GameId),
  message: described("A message of that player: in `game`, or else in the lobby.", OptionalId),
  championship: described("In place of `game` and `message`: one that this player runs.", OptionalId),
  text: z.string().check(z.trim(), isVisible, hasLength(1, LIMITS.reportCharacters), isPlainText),
});
export type NewReport = z.output<typeof NewReport>;

const COMMAND = {
  id: CommandId,
  reason: described("It stays in the log for ever, and the player can read it.", Reason),
};

/** The commands that a moderator can send. Only the host appoints and dismisses. */
export const ModerationCommand = z.discriminatedUnion(
  "type",
  [
    z.object({ ...COMMAND, type: z.literal("remove-message"), game: GameId, message: Id }),
    z.object({ ...COMMAND, type: z.literal("mute"), player: Id, minutes: between(1, LIMITS.muteMinutes) }),
    z.object({ ...COMMAND, type: z.literal("ban"), player: Id, voidRatings: z.optional(z.boolean()) }),
    z.object({
      ...COMMAND,
      type: z.literal(["reset-name", "unmute", "lift-ban", "void-ratings"]),
      player: Id,
    }),
    z.object({ ...COMMAND, type: z.literal(["hide-championship", "show-championship"]), championship: Id }),
    z.object({
      id: CommandId,
      reason: described("It stays in the log for ever. The reported player cannot read it.", Reason),
      type: z.literal("close-report"),
      report: Id,
    }),
  ],
  "expected remove-message, reset-name, mute, unmute, ban, lift-ban, void-ratings, hide-championship, show-championship or close-report",
);
export type ModerationCommand = z.input<typeof ModerationCommand>;

export type ModeratedChampionship = ResponseBody<"ModeratedChampionship">;
export type ModeratedPlayer = ResponseBody<"ModeratedPlayer">;
export type ModerationEntry = ResponseBody<"ModerationEntry">;
export type ModerationLog = ResponseBody<"ModerationLog">;
export type ModerationResult = ResponseBody<"ModerationResult">;
export type Report = ResponseBody<"Report">;
export type ReportChat = ResponseBody<"ReportChat">;
export type ReportCount = ResponseBody<"ReportCount">;
export type Reports = ResponseBody<"Reports">;
