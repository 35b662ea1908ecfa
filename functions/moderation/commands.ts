// Turns the actions of moderators and of the host into commands for the decider, and carries out what it decides.
import { CommandEnvelope } from "../../engine/match/commands.ts";
import { NOT_MODERATOR, type Action } from "../../engine/moderation/decide.ts";
import type { ModerationEvent } from "../../engine/moderation/events.ts";
import type { ModerationState } from "../../engine/moderation/state.ts";
import { ModerationCommand } from "../../engine/protocol/moderation.ts";
import { LOBBY_CHAT } from "../../engine/protocol/chat.ts";
import { parseInput } from "../../engine/protocol/parse.ts";
import { ok, type Result } from "../../engine/result.ts";
import { loadChampionship } from "../championships/championship.ts";
import { findEarlierAnswer, handleCommand, type Accepted } from "../event-store/handle-command.ts";
import { newId } from "../ids.ts";
import { loadPlayer } from "../players/player.ts";
import type { Services } from "../services.ts";
import { applyEvents } from "./effects.ts";
import { MODERATION_STREAM } from "./stream.ts";

type Outcome = Result<readonly ModerationEvent[]>;

/** Handles a command as a moderator has sent it. Its events have taken effect when this returns. */
export async function submitModeratorCommand(
  services: Services,
  moderator: string,
  body: unknown,
): Promise<Outcome> {
  const envelope = parseInput(CommandEnvelope, body);
  if (!envelope.ok) return envelope;
  const metadata = { player: moderator, command: envelope.value.id };
  const parsed = parseInput(ModerationCommand, body);
  if (parsed.ok) return submit(services, parsed.value, metadata);
  return carryOut(
    services,
    (await findEarlierAnswer(services.moderation, MODERATION_STREAM, metadata)) ?? parsed,
  );
}

/** The same for the command line. The id lets `handleCommand` recognise its own write if the answer to that is lost. */
export const submitHostAction = (services: Services, action: Action): Promise<Outcome> =>
  submit(services, action, { command: newId() });

async function submit(
  services: Services,
  action: Action,
  metadata: { readonly player?: string; readonly command: string },
): Promise<Outcome> {
  const championship =
    "championship" in action ? (await loadChampionship(services, action.championship))?.state : undefined;
  const targetId =
    "championship" in action ? championship?.opened.organiser : await targetOf(services, action);
  const [sender, target] = await Promise.all([
    metadata.player === undefined ? ("host" as const) : loadPlayer(services, metadata.player),
    targetId === undefined ? undefined : loadPlayer(services, targetId),
  ]);
  if (!sender) return NOT_MODERATOR;
  const request = {
    streamId: MODERATION_STREAM,
    command: { action, sender, target, championship },
    metadata,
  };
  return carryOut(services, await handleCommand(services.moderation, request, services.now));
}

async function targetOf(
  { chat, reports }: Services,
  action: Exclude<Action, { championship: string }>,
): Promise<string | undefined> {
  if (action.type === "remove-message")
    return (await chat.find(action.game ?? LOBBY_CHAT, action.message))?.player;
  if (action.type === "close-report") return (await reports.find(action.report))?.report.player;
  return action.player;
}

/** A repeated command is carried out again, since its first copy may have failed after the append. */
async function carryOut(
  services: Services,
  result: Result<Accepted<ModerationState, ModerationEvent>>,
): Promise<Outcome> {
  if (!result.ok) return result;
  const { stream, events } = result.value;
  await applyEvents(services, stream.state, events);
  return ok(events);
}
