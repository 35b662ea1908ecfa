// Turns requests into commands for the game decider, and hands them to `handleCommand`.
import { chanceFrom, commitmentTo } from "../../engine/chance.ts";
import { itemAt } from "../../engine/lists.ts";
import { Command, CommandEnvelope, type SiteCommand } from "../../engine/match/commands.ts";
import type { Settings } from "../../engine/match/create.ts";
import { CLOCK_CHECK_NEEDED } from "../../engine/match/decide.ts";
import { GAME_NOT_FOUND, type GameStreamCommand, type GameStreamState } from "../../engine/match/decider.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import { parseInput } from "../../engine/protocol/parse.ts";
import { ok, type Refused, type Result } from "../../engine/result.ts";
import {
  findEarlierAnswer,
  handleCommand,
  type Accepted,
  type CommandRequest,
} from "../event-store/handle-command.ts";
import { MAY_BE_STALE, retryOnConflict } from "../event-store/retry-on-conflict.ts";
import { findCommit } from "../event-store/stream.ts";
import { checkRateLimit } from "../rate-limit.ts";
import type { Services } from "../services.ts";
import { checkBlocksInGame } from "./blocks.ts";
import { absenceForCommand, resetTimerOnCommand } from "./absence.ts";
import { loadCachedGame, type Game } from "./game.ts";
import { pushEvents } from "./push.ts";
import { READINESS_CHANGED, readinessForJoin, readinessOnReturn, recordStart } from "./ready-check.ts";

export type AcceptedGameCommand = Accepted<GameStreamState | undefined, GameEvent>;

type GameRequest = CommandRequest<GameStreamState | undefined, GameStreamCommand, GameEvent>;

/** Creates the game with this id, unless it exists. */
export function createGame(
  { games, newSecret, now }: Services,
  id: string,
  settings: Settings & { readonly game: string },
  player?: string,
): Promise<Result<AcceptedGameCommand>> {
  const secret = newSecret();
  const command = { type: "create", settings, commitment: commitmentTo(secret) } as const;
  return handleCommand(games, { streamId: id, command, metadata: { player, secret } }, now);
}

/** The same with settings that the rules have accepted before, so that a refusal is a fault. */
export async function createGameOrThrow(...args: Parameters<typeof createGame>): Promise<void> {
  const created = await createGame(...args);
  if (!created.ok) throw new Error(`Game ${args[1]} cannot be created. ${created.error.message}`);
}

/** Handles a command as a player has sent it, and returns its id with its events. The caller pushes them. */
export async function submitPlayerCommand(
  services: Services,
  { gameId, player, body }: { readonly gameId: string; readonly player: string; readonly body: unknown },
): Promise<Result<AcceptedGameCommand & { readonly id: string }>> {
  const envelope = parseInput(CommandEnvelope, body);
  if (!envelope.ok) return envelope;
  const game = await loadCachedGame(services, gameId);
  if (!game) return GAME_NOT_FOUND;

  const { id } = envelope.value;
  const command = parseInput(Command, body);
  const result = command.ok
    ? await handlePlayerCommand(services, game, player, command.value)
    : ((await findEarlierAnswer(services.games, gameId, { player, command: id })) ?? command);
  if (!result.ok || !result.value.events.some(({ type }) => type === "moved"))
    await resetTimerOnCommand(services, gameId, player);
  return result.ok ? ok({ id, ...result.value }) : result;
}

async function handlePlayerCommand(
  services: Services,
  game: Game,
  player: string,
  command: Command,
): Promise<Result<AcceptedGameCommand>> {
  const playerCommand = {
    type: "player",
    command: { ...command, player },
    chance: chanceFrom(itemAt(game.secrets, -1)),
    absence: await absenceForCommand(services, game.id, player, command),
    outagesAt: services.outagesAt,
  } as const;
  const request: GameRequest = {
    streamId: game.id,
    command: playerCommand,
    metadata: { player, command: command.id },
    // It is given the state that the events are appended to, so it also holds for two who join at once.
    guard: async (state, events) =>
      state &&
      ((await checkBlocksInGame(services, { creator: game.creator, ...state }, player, events)) ??
        recordStart(services, game.id, state.match, events)),
  };
  const mayBeLimited = ["offer", "leave", "set-bot"].includes(command.type);
  const limited = mayBeLimited && (await checkOfferLimit(services, player, request));
  if (limited) return limited;
  return retryOnConflict<Result<AcceptedGameCommand>>(game.id, async () => {
    const readiness = command.type === "join" ? await readinessForJoin(services, game) : undefined;
    const observed = { ...request, command: { ...playerCommand, readiness } };
    const result = await handleCommand(services.games, observed, services.now);
    if (result === READINESS_CHANGED) return MAY_BE_STALE;
    if (result !== CLOCK_CHECK_NEEDED) return result;
    // The outage or the time-out is recorded first. If the game goes on, the command may still be valid.
    await submitSiteCommand(services, game.id, { type: "check-clock" });
    return MAY_BE_STALE;
  });
}

/**
 * Offering, leaving and changing a bot can be repeated at will, and each time others are notified, so they have a
 * rate limit. Only a command that would be accepted now is counted. A repeat or a refused one must still get its
 * own answer.
 */
async function checkOfferLimit(
  services: Services,
  player: string,
  { streamId, command, metadata = {} }: GameRequest,
): Promise<Refused | undefined> {
  const stream = await services.games.load(streamId);
  if (findCommit(stream, metadata)) return undefined;
  const decision = services.games.decider.decide(stream.state, command, services.now());
  const isCounted =
    decision.ok && decision.value.some(({ type }) => ["offered", "left", "bot-set"].includes(type));
  return isCounted ? checkRateLimit(services, "offers", player) : undefined;
}

/** A player who comes back to a ready check must say again that they are ready. Call this before their watcher is stored. */
export async function checkReadyOnReturn(
  services: Services,
  game: Game,
  player: string | undefined,
): Promise<void> {
  const readiness = services.movedTo === undefined && (await readinessOnReturn(services, game, player));
  if (readiness) await submitSiteCommand(services, game.id, { type: "check-ready", readiness });
}

/** Handles one of the site's own commands, and pushes its events if it has any. */
export async function submitSiteCommand(
  services: Services,
  gameId: string,
  command: SiteCommand,
  guard?: GameRequest["guard"],
): Promise<void> {
  const request = {
    streamId: gameId,
    command: { type: "site", command, outagesAt: services.outagesAt },
    guard,
  } as const;
  const result = await handleCommand(services.games, request, services.now);
  if (result.ok) await pushEvents(services, result.value);
}
