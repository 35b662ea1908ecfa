// Turns requests into commands for the championship decider, and hands them to `handleCommand`.
import {
  ChampionshipCommand,
  decideChampionship,
  firstTurnSecondsFor,
} from "../../engine/championship/decide.ts";
import { CHAMPIONSHIP_NOT_FOUND } from "../../engine/championship/decider.ts";
import type { Opened } from "../../engine/championship/events.ts";
import type { Championship, Fixture } from "../../engine/championship/evolve.ts";
import { CommandEnvelope } from "../../engine/match/commands.ts";
import { parseInput } from "../../engine/protocol/parse.ts";
import { ok, type Result } from "../../engine/result.ts";
import { findEarlierAnswer, handleCommand } from "../event-store/handle-command.ts";
import { parseStreamId, streamIdOf } from "../event-store/stream-id.ts";
import { findCommit } from "../event-store/stream.ts";
import { createGameOrThrow, submitSiteCommand } from "../games/commands.ts";
import { loadGame, type Game } from "../games/game.ts";
import { isId, newId } from "../ids.ts";
import type { Services } from "../services.ts";
import { loadChampionship, type ChampionshipStream } from "./championship.ts";

/** Returns the new championship's id. */
export async function openChampionship({ championships, now }: Services, opened: Opened): Promise<string> {
  const id = newId();
  const [streamId, metadata] = [streamIdOf("championship", id), { player: opened.organiser }];
  await handleCommand(championships, { streamId, command: { type: "open", opened }, metadata }, now);
  return id;
}

/** Handles a command as a player has sent it, and returns the championship after it. */
export async function submitChampionshipCommand(
  services: Services,
  { id, player, body }: { readonly id: string; readonly player: string; readonly body: unknown },
): Promise<Result<Championship>> {
  const { championships, now } = services;
  const envelope = parseInput(CommandEnvelope, body);
  if (!envelope.ok) return envelope;
  if (!isId(id)) return CHAMPIONSHIP_NOT_FOUND;

  const [streamId, metadata] = [streamIdOf("championship", id), { player, command: envelope.value.id }];
  const parsed = parseInput(ChampionshipCommand, body);
  if (parsed.ok && parsed.value.type === "forfeit")
    await endForfeitedGame(services, id, player, parsed.value);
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

/**
 * A forfeit and a resignation can race, and only the game's own stream can put them in order. So the game is
 * called off first. If it turns out to have a result, that is recorded, and the forfeit is then refused.
 */
async function endForfeitedGame(
  services: Services,
  id: string,
  sender: string,
  command: Extract<ChampionshipCommand, { type: "forfeit" }>,
): Promise<void> {
  const stream = await loadChampionship(services, id);
  const fixture = stream?.state.fixtures.find(({ game }) => game === command.game);
  if (!stream || !fixture || findCommit(stream, { player: sender, command: command.id })) return;
  if (!decideChampionship(stream.state, sender, command, newId).ok) return;

  await createFixtureGame(services, stream, fixture);
  await submitSiteCommand(services, fixture.game, { type: "call-off" });
  const game = await loadGame(services, fixture.game);
  if (game) await reportGame(services, game);
}

/** Creates a fixture's game, unless it exists. */
export function createFixtureGame(
  services: Services,
  { id, state }: ChampionshipStream,
  { game, players }: Fixture,
): Promise<void> {
  const { terms } = state.opened;
  const settings = {
    reserved: players,
    championship: parseStreamId(id).id,
    firstTurnSeconds: firstTurnSecondsFor(terms),
  };
  return createGameOrThrow(services, game, { ...terms, ...settings });
}

/** Records in a game's championship, if it has one, that the game has begun or ended. */
export async function reportGame({ championships, now }: Services, { id, match }: Game): Promise<void> {
  const { championship } = match.created;
  if (championship === undefined) return;
  const command = { type: "report-game", game: id, match } as const;
  await handleCommand(championships, { streamId: streamIdOf("championship", championship), command }, now);
}
