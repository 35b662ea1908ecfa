import { chanceFrom, type Chance } from "../../engine/chance.ts";
import { findRules } from "../../engine/games.ts";
import { itemAt } from "../../engine/lists.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import { evolve, initialState } from "../../engine/match/evolve.ts";
import { statusOf, type Match } from "../../engine/match/state.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Commit } from "../stores/event-store.ts";

/** One game's stored commits, folded. It only grows, and it may be behind the table. */
export class GameLog {
  readonly id: string;
  readonly chance: Chance;
  readonly #secret: string;
  readonly #events: GameEvent[];
  readonly #answers = new Map<string, readonly GameEvent[]>();
  #match: Match;

  constructor(id: string, games: readonly Rules[], { events, secret }: Commit) {
    const created = itemAt(events, 0);
    if (created.type !== "created" || !secret) throw new Error(`Game ${id} lacks its first commit`);
    const rules = findRules(games, created.game);
    if (!rules.ok) throw new Error(`This release cannot read game ${id}. ${rules.error.message}`);
    this.id = id;
    this.chance = chanceFrom(secret);
    this.#secret = secret;
    this.#events = [created];
    this.#match = initialState(rules.value, created);
  }

  get match(): Match {
    return this.#match;
  }

  /** The secret, once knowing it can no longer help anyone. */
  get revealedSecret(): string | undefined {
    return statusOf(this.#match) === "over" ? this.#secret : undefined;
  }

  /** Folds in a stored commit. One that is already here, from an overlapping read, is passed over. */
  add({ events, player, command }: Commit): void {
    if (itemAt(events, 0).seq <= this.#match.seq) return;
    this.#match = events.reduce(evolve, this.#match);
    this.#events.push(...events);
    this.#answers.set(`${player} ${command}`, events);
  }

  /** The events of a command that this player has already had accepted. */
  answerTo(player: string, command: string): readonly GameEvent[] | undefined {
    return this.#answers.get(`${player} ${command}`);
  }

  eventsAfter(seq: number): GameEvent[] {
    return this.#events.slice(seq);
  }
}
