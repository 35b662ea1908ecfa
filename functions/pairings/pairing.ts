import { findAnyFixture, type Championship } from "../../engine/championship/state.ts";
import { gamesOfPairing, type PairingGames } from "../../engine/pairing/games.ts";
import { refuse } from "../../engine/protocol/errors.ts";
import { loadChampionship } from "../championships/championship.ts";
import { loadCachedGame } from "../games/game.ts";
import type { Services } from "../services.ts";
import { loadSchedule, type ScheduleStream } from "./queries.ts";

export const PAIRING_NOT_FOUND = refuse("not-found", "No pairing has a game with this id.");

export interface LoadedPairing extends PairingGames {
  readonly id: string;
  /** By seat, in its first game. */
  readonly players: readonly string[];
  readonly championshipId: string;
  readonly championship: Championship;
}

async function loadFrom(
  services: Services,
  championshipId: string,
  game: string,
): Promise<LoadedPairing | undefined> {
  const championship = (await loadChampionship(services, championshipId))?.state;
  const id = championship && findAnyFixture(championship, game)?.pairing;
  if (!championship || id === undefined) return undefined;
  const players = findAnyFixture(championship, id)?.players ?? [];
  return { id, players, championshipId, championship, ...gamesOfPairing(championship, id) };
}

/** The pairing that this game belongs to, or belonged to before it was removed. */
export async function loadPairing(services: Services, game: string): Promise<LoadedPairing | undefined> {
  const championshipId = (await loadCachedGame(services, game))?.match.created.championship;
  return championshipId === undefined ? undefined : loadFrom(services, championshipId, game);
}

/** What the subscribers of a pairing's stream are given. */
export interface ScheduledPairing extends ScheduleStream {
  readonly pairing: LoadedPairing;
}

export async function loadScheduledPairing(
  services: Services,
  id: string,
): Promise<ScheduledPairing | undefined> {
  const stream = await loadSchedule(services, id);
  const pairing = stream && (await loadFrom(services, stream.state.championship, id));
  return stream && pairing && { ...stream, pairing };
}

export const opponentOf = ({ players }: Pick<LoadedPairing, "players">, player: string): string =>
  players.find((other) => other !== player) ?? player;
