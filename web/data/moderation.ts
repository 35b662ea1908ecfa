// The routes that only moderators may call.
import type { ModerationCommand, ModerationResult } from "../../engine/protocol/moderation.ts";
import type { Result } from "../../engine/result.ts";
import { me } from "./me.ts";
import { site } from "./site.ts";
import { Subscribers } from "./subscribers.ts";

/** Notified after this tab has sent commands, with the results of those that are known to have been accepted. */
export const commandsSent = new Subscribers<readonly ModerationResult[]>();

async function call<Answer>(method: string, path: string, body?: object): Promise<Result<Answer>> {
  const answer = await site.call<Answer>(method, `moderation/${path}`, me.guest?.token, body);
  // The host has dismissed or banned this moderator, and the page has not heard of it yet.
  if (!answer.ok && ["not-moderator", "banned"].includes(answer.error.code)) void me.refreshAccount();
  return answer;
}

export const getAsModerator = <Answer>(path: string): Promise<Result<Answer>> => call("GET", path);

export const sendModerationCommand = (command: ModerationCommand): Promise<Result<ModerationResult>> =>
  call("POST", "commands", command);
