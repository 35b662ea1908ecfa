// Turns requests into commands for the championship decider, and hands them to `handleCommand`.
import { ChampionshipCommand } from "../../engine/championship/decide.ts";
import { CHAMPIONSHIP_NOT_FOUND } from "../../engine/championship/decider.ts";
import type { Opened } from "../../engine/championship/events.ts";
import type { Championship } from "../../engine/championship/evolve.ts";
import { CommandEnvelope } from "../../engine/match/commands.ts";
import { parseInput } from "../../engine/protocol/parse.ts";
import { ok, type Result } from "../../engine/result.ts";
import { findEarlierAnswer, handleCommand } from "../event-store/handle-command.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import type { Game } from "../games/game.ts";
import { isId, newId } from "../ids.ts";
import type { Services } from "../services.ts";

/** Returns the new championship's id. */
export async function openChampionship({ championships, now }: Services, opened: Opened): Promise<string> {
  const id = newId();
  const [streamId, metadata] = [streamIdOf("championship", id), { player: opened.organiser }];
  await handleCommand(championships, { streamId, command: { type: "open", opened }, metadata }, now);
  return id;
}

/** Handles a command as a player has sent it, and returns the championship after it. */
export async function submitChampionshipCommand(
  { championships, now }: Services,
  { id, player, body }: { readonly id: string; readonly player: string; readonly body: unknown },
): Promise<Result<Championship>> {
  const envelope = parseInput(CommandEnvelope, body);
  if (!envelope.ok) return envelope;
  if (!isId(id)) return CHAMPIONSHIP_NOT_FOUND;

  const [streamId, metadata] = [streamIdOf("championship", id), { player, command: envelope.value.id }];
  const parsed = parseInput(ChampionshipCommand, body);
  const result = parsed.ok
    ? await handleCommand(
        championships,
        { streamId, command: { type: "player", sender: player, command: parsed.value, newId }, metadata },
        now,
      )
    : ((await findEarlierAnswer(championships, streamId, metadata)) ?? parsed);
  if (!result.ok) return result;
  // A repeat may have been answered from the cache, which can be behind.
  const { state } = result.value.didAppend ? result.value.stream : await championships.load(streamId);
  return state ? ok(state) : CHAMPIONSHIP_NOT_FOUND;
}

/** Records in a game's championship, if it has one, that the game has begun or ended. */
export async function reportGame({ championships, now }: Services, { id, match }: Game): Promise<void> {
  const { championship } = match.created;
  if (championship === undefined) return;
  const command = { type: "report-game", game: id, match } as const;
  await handleCommand(championships, { streamId: streamIdOf("championship", championship), command }, now);
}
