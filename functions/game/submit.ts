import { itemAt } from "../../engine/lists.ts";
import { isOverdue } from "../../engine/match/clock.ts";
import { Command, CommandEnvelope, type SiteCommand } from "../../engine/match/commands.ts";
import { decideForSite } from "../../engine/match/decide.ts";
import { parseInput } from "../../engine/protocol/parse.ts";
import { ok, type Refused, type Result } from "../../engine/result.ts";
import { LOST, untilWon } from "../races.ts";
import { overAllowance } from "../rate-limit.ts";
import type { Services } from "../services.ts";
import type { Commit } from "../stores/event-store.ts";
import type { GameLog } from "./game-log.ts";
import type { GameLogs } from "./game-logs.ts";
import { decideWithHindsight } from "./hindsight.ts";
import { push, type Appended } from "./push.ts";

export interface Accepted extends Appended {
  readonly id: string;
}

/** Fold, decide, append: the one way in which a player changes a game. */
export async function submit(
  services: Services,
  logs: GameLogs,
  { game, player, body }: { readonly game: string; readonly player: string; readonly body: unknown },
): Promise<Result<Accepted>> {
  const envelope = parseInput(CommandEnvelope, body);
  if (!envelope.ok) return envelope;
  const { id } = envelope.value;
  const command = parseInput(Command, body);
  const found = await logs.lastSeen(game);
  if (!found.ok) return found;
  const log = found.value;

  let triedToAppend = false;
  let limited: Refused | undefined;
  return untilWon<Result<Accepted>>(game, async (round) => {
    if (round > 0) await logs.catchUp(log);
    // Also finds our own put, if it succeeded and the SDK's retry of it then failed the condition.
    const answer = log.answerTo(player, id);
    if (answer) return ok({ log, id, events: answer, isNews: triedToAppend });

    const now = services.now();
    if (isOverdue(log.match, now)) {
      await submitForSite(services, logs, log, { type: "check-clock" });
      return LOST;
    }
    const decision = command.ok ? decideWithHindsight(log, { ...command.value, player }, now) : command;
    // Nothing proves that a refusal was decided on the latest state, so it stands only after a catch-up.
    if (!decision.ok) return round > 0 ? decision : LOST;

    const events = decision.value;
    // These two can be repeated at will, and each time others are told.
    const isCounted = ["offered", "left"].includes(itemAt(events, 0).type) && !triedToAppend;
    if (isCounted) limited ??= await overAllowance(services, "offersPerMinute", player);
    if (isCounted && limited) return round > 0 ? limited : LOST;
    // For an acceptance the put's condition proves it, so no read comes before.
    triedToAppend = true;
    return (await append(services, log, { events, player, command: id }))
      ? ok({ log, id, events, isNews: true })
      : LOST;
  });
}

/** The same for the site's own commands. A time-out that races a move is settled by the same conditional put. */
export function submitForSite(
  services: Services,
  logs: GameLogs,
  log: GameLog,
  command: SiteCommand,
): Promise<void> {
  return untilWon(log.id, async (round) => {
    if (round > 0) await logs.catchUp(log);
    const events = decideForSite(log.match, command, services.now());
    if (events.length === 0) return undefined;
    return (await append(services, log, { events })) ? push(services, { log, events, isNews: true }) : LOST;
  });
}

async function append({ events }: Services, log: GameLog, commit: Commit): Promise<boolean> {
  const isStored = await events.append(log.id, commit);
  if (isStored) log.add(commit);
  return isStored;
}
