// The host's actions. They go through the same decider and into the same log as those of the moderators.
import type { Action } from "../../engine/moderation/decide.ts";
import { LOBBY_CHAT } from "../../engine/protocol/chat.ts";
import { quote } from "../../engine/protocol/parse.ts";
import type { EventStore } from "../../functions/event-store/event-store.ts";
import { submitHostAction } from "../../functions/moderation/commands.ts";
import { PERMANENT_TABLES } from "../../functions/ports/table-definitions.ts";
import { withRepositories, type Services } from "../../functions/services.ts";
import { UsageError } from "../../infra/usage-error.ts";
import type { SiteOptions } from "../site-tables/site-tables.ts";
import { idIn, withChat, withPlayer, withServices } from "./find.ts";
import { describePlayer, timeInUtc } from "./terminal-text.ts";

interface ActionOptions extends SiteOptions {
  readonly reason?: string;
}

/** Prints `done`. An action that has nothing left to do is no failure, so a script can be run again. */
async function act(services: Services, action: Action, done: string, notFound?: string): Promise<void> {
  const result = await submitHostAction(services, action);
  if (result.ok) return console.log(done);
  const { code, message } = result.error;
  if (code === "already-done") return console.log(`Nothing has changed. ${message}`);
  throw new UsageError((code === "not-found" && notFound) || message);
}

type OnPlayer = Extract<Action, { player: string }>;
type WithoutPlayer<Each> = Each extends unknown ? Omit<Each, "player"> : never;

function actOnPlayer(
  text: string,
  options: ActionOptions,
  action: WithoutPlayer<OnPlayer>,
  done: string,
): Promise<void> {
  return withPlayer(text, options, ["Events", "Players"], (services, player) =>
    act(
      services,
      { ...action, player: player.id, reason: options.reason },
      `${describePlayer(player)} ${done}`,
    ),
  );
}

export const appoint = (
  text: string,
  options: ActionOptions & { readonly remove?: boolean },
): Promise<void> =>
  options.remove
    ? actOnPlayer(text, options, { type: "dismiss" }, "is no longer a moderator.")
    : actOnPlayer(text, options, { type: "appoint" }, "is now a moderator. --remove undoes it.");

export const resetName = (text: string, options: ActionOptions): Promise<void> =>
  actOnPlayer(text, options, { type: "reset-name" }, "has no name now, until they choose another.");

export const voidRatings = (text: string, options: ActionOptions): Promise<void> =>
  actOnPlayer(text, options, { type: "void-ratings" }, "has had all their rated games so far voided.");

export function mute(
  text: string,
  options: ActionOptions & { readonly for: number; readonly lift?: boolean },
): Promise<void> {
  if (options.lift) return actOnPlayer(text, options, { type: "unmute" }, "may write again.");
  const until = timeInUtc(Date.now() + options.for * 60_000);
  return actOnPlayer(
    text,
    options,
    { type: "mute", minutes: options.for },
    `is muted until ${until}. --lift undoes it.`,
  );
}

const NO_LOG: EventStore = { append: async () => true, readAfter: async () => [] };

export function ban(
  text: string,
  options: ActionOptions & { readonly lift?: boolean; readonly voidRatings?: boolean },
): Promise<void> {
  const { lift, voidRatings: alsoVoids, table, reason } = options;
  const action = lift ? ({ type: "lift-ban" } as const) : ({ type: "ban", voidRatings: alsoVoids } as const);
  const banned = `is banned: their name and chat are hidden, and they cannot play. --lift undoes ${alsoVoids ? "that, but their rated games stay void." : "it."}`;
  const done = lift ? "may play again." : banned;
  const lacksEvents = table?.every((flag) => !flag.startsWith("Events="));
  if (!lacksEvents || alsoVoids) return actOnPlayer(text, options, action, done);

  // A ban needs no other table than Players.
  return withPlayer(text, options, ["Players"], async (services, player) => {
    const unlogged = withRepositories({ ...services, events: NO_LOG });
    await act(unlogged, { ...action, player: player.id, reason }, `${describePlayer(player)} ${done}`);
    console.error("Without --table Events=NAME, this is not in the moderation log.");
  });
}

export function removeMessage(text: string, message: string, options: ActionOptions): Promise<void> {
  return withChat(text, options, (services, id) =>
    act(
      services,
      { type: "remove-message", game: id === LOBBY_CHAT ? undefined : id, message, reason: options.reason },
      "The message is deleted.",
      `This chat has no message ${quote(message)}. \`hexroom chat\` lists them, each with its id first.`,
    ),
  );
}

export function hideChampionship(
  text: string,
  options: ActionOptions & { readonly lift?: boolean },
): Promise<void> {
  const { lift, reason } = options;
  return withServices(options, ["Events", "Players"], (services, siteName) =>
    act(
      services,
      { type: lift ? "show-championship" : "hide-championship", championship: idIn(text), reason },
      lift
        ? "The championship is shown again."
        : "The championship is in no public list, and its texts are hidden. Its games go on. --lift undoes it.",
      `There is no championship ${quote(text)} in ${siteName}. Give its address or its id.`,
    ),
  );
}

export function closeReport(report: string, options: ActionOptions): Promise<void> {
  return withServices(options, PERMANENT_TABLES, (services) =>
    act(
      services,
      { type: "close-report", report, reason: options.reason },
      "The report is closed, and its text is deleted.",
      `There is no open report ${quote(report)}. \`hexroom reports\` lists them, each with its id first.`,
    ),
  );
}
