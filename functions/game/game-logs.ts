import { LRUCache } from "lru-cache";
import { refuse } from "../../engine/protocol/errors.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import { ok, type Result } from "../../engine/result.ts";
import { isId } from "../ids.ts";
import type { Services } from "../services.ts";
import { GameLog } from "./game-log.ts";

/** A folded event takes a kilobyte or two, so the number of games alone would not bound the memory. */
const KEPT = { max: 200, maxSize: 3 * LIMITS.events };
const NOT_FOUND = refuse("not-found", "There is no game with this id.");

/** The games that a warm function has folded, so that it reads only what is new. */
export class GameLogs {
  readonly #services: Services;
  readonly #kept = new LRUCache<string, GameLog>(KEPT);

  constructor(services: Services) {
    this.#services = services;
  }

  /** The game as this function last saw it. Other functions may have appended since. */
  async lastSeen(id: string): Promise<Result<GameLog>> {
    const kept = this.#kept.get(id);
    return kept ? this.#keep(kept) : this.#load(id);
  }

  /** The game with everything that has been stored. */
  async current(id: string): Promise<Result<GameLog>> {
    const kept = this.#kept.get(id);
    if (!kept) return this.#load(id);
    await this.catchUp(kept);
    return this.#keep(kept);
  }

  async catchUp(log: GameLog): Promise<void> {
    for (const commit of await this.#services.events.readAfter(log.id, log.match.seq)) log.add(commit);
  }

  async #load(id: string): Promise<Result<GameLog>> {
    const [first, ...rest] = isId(id) ? await this.#services.events.readAfter(id, 0) : [];
    // A restore writes a game's first item last, and until then there is no game.
    if (first?.events[0]?.seq !== 1) return NOT_FOUND;
    const log = new GameLog(id, this.#services.games, first);
    for (const commit of rest) log.add(commit);
    return this.#keep(log);
  }

  /** A log grows, and the cache weighs only what is new to it. */
  #keep(log: GameLog): Result<GameLog> {
    this.#kept.delete(log.id);
    this.#kept.set(log.id, log, { size: log.match.seq });
    return ok(log);
  }
}
