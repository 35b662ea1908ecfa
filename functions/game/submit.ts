import { Command, CommandEnvelope } from "../../engine/match/commands.ts";
import { decide } from "../../engine/match/decide.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import { read } from "../../engine/protocol/read.ts";
import { ok, type Result } from "../../engine/result.ts";
import type { Services } from "../services.ts";
import type { GameLog } from "./game-log.ts";
import type { GameLogs } from "./game-logs.ts";

/** Each lost race means that someone else's command went in, so this many in a row is a fault. */
const MAX_ROUNDS = 20;

export interface Accepted {
  readonly log: GameLog;
  readonly id: string;
  readonly events: readonly GameEvent[];
  /** False for a repeat, whose events were pushed when it was first accepted. */
  readonly isNews: boolean;
}

/** Fold, decide, append: the one way in which a game changes. */
export async function submit(
  services: Services,
  logs: GameLogs,
  { game, player, body }: { readonly game: string; readonly player: string; readonly body: unknown },
): Promise<Result<Accepted>> {
  const envelope = read(CommandEnvelope, body);
  if (!envelope.ok) return envelope;
  const { id } = envelope.value;
  const command = read(Command, body);
  const found = await logs.lastSeen(game);
  if (!found.ok) return found;
  const log = found.value;

  let triedToAppend = false;
  for (let round = 0; round < MAX_ROUNDS; round += 1) {
    // Also finds our own put, if it succeeded and the SDK's retry of it then failed the condition.
    const answer = log.answerTo(player, id);
    if (answer) return ok({ log, id, events: answer, isNews: triedToAppend });

    const decision = command.ok
      ? decide(log.match, { ...command.value, player }, { now: services.now(), chance: log.chance })
      : command;
    if (decision.ok) {
      // The put's condition proves that the state decided on was the latest, so no read comes before it.
      const commit = { events: decision.value, player, command: id };
      triedToAppend = true;
      if (await services.events.append(game, commit)) {
        log.add(commit);
        return ok({ log, id, events: commit.events, isNews: true });
      }
    } else if (round > 0) {
      // Nothing proves that for a refusal, so it stands only after a catch-up.
      return decision;
    }
    await logs.catchUp(log);
  }
  throw new Error(`A command to game ${game} lost ${MAX_ROUNDS} races`);
}
