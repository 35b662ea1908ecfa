import { createHash } from "node:crypto";
import { findRules } from "../../engine/games.ts";
import { DAY } from "../../engine/match/clock.ts";
import { checkTerms } from "../../engine/match/create.ts";
import { seatOf, statusOf } from "../../engine/match/state.ts";
import { termsOf, type Terms } from "../../engine/match/terms.ts";
import { ok, type Result } from "../../engine/result.ts";
import { CONFLICT, retryOnConflict } from "../event-store/retry-on-conflict.ts";
import { lobbyLifetimeMs } from "../games/cards.ts";
import { createGameOrThrow } from "../games/commands.ts";
import { loadGame, type Game } from "../games/game.ts";
import { newId } from "../ids.ts";
import { checkRateLimit } from "../rate-limit.ts";
import type { Services } from "../services.ts";
import { entryKey, LISTS } from "../stores/lists.ts";
import { waitingGames } from "./queries.ts";

/** A replacer for `JSON.stringify`. DynamoDB returns an object's fields in any order. */
const sortFields = (_: string, value: unknown): unknown =>
  value instanceof Object && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const hashOfTerms = (terms: Terms): string =>
  createHash("sha256")
    .update(JSON.stringify(termsOf(terms), sortFields))
    .digest("base64url");

/**
 * The id of the game that a player who wants these terms should join: one from the lobby, or else a new one.
 * The lobby's list lags, so the id of the newest game for each set of terms is also kept under their hash.
 * That is a conditional write, so two who ask at the same instant are sent to the same game.
 */
export async function findQuickGame(
  services: Services,
  player: string,
  wanted: Terms,
): Promise<Result<string>> {
  const rules = findRules(services.rules, wanted.game);
  const terms = rules.ok ? checkTerms(rules.value, wanted) : rules;
  if (!terms.ok) return terms;
  const key = hashOfTerms(terms.value);

  for (const card of await waitingGames(services)) {
    const match = hashOfTerms(card) === key ? (await loadGame(services, card.id))?.match : undefined;
    if (match && statusOf(match) === "waiting" && seatOf(match, player) === undefined) return ok(card.id);
  }

  async function create(id: string, settings: Terms): Promise<Result<string>> {
    await createGameOrThrow(services, id, { ...settings, listed: true }, player);
    return ok(id);
  }
  return retryOnConflict<Result<string>>(key, async () => {
    const newest = await services.scratch.get(key);
    if (newest !== undefined) {
      const game = await loadGame(services, newest);
      // Another request has stored this id, and not yet created its game. Creating it twice is harmless.
      if (!game) return create(newest, terms.value);
      if (await isJoinable(services, game)) return ok(newest);
    }
    const limited = await checkRateLimit(services, "games", player);
    if (limited) return limited;
    const id = newId();
    const isSet = await services.scratch.compareAndSet(key, newest, id, services.now() + DAY);
    return isSet ? create(id, terms.value) : CONFLICT;
  });
}

/** Whether the game is still waiting for players, and its host has neither left nor been banned. */
async function isJoinable({ views, players, now }: Services, { id, match }: Game): Promise<boolean> {
  if (statusOf(match) !== "waiting") return false;
  if (match.seats.length === 0) return true;
  const [[entry], seated] = await Promise.all([
    views.get([entryKey(id, LISTS.lobby)]),
    players.find(match.seats.map((seat) => seat.player)),
  ]);
  const until = Number(entry?.rank ?? match.at + lobbyLifetimeMs(match));
  return until > now() && ![...seated.values()].some(({ banned }) => banned);
}
