import { commandFor, botTaskOf } from "../../engine/bots/task.ts";
import { seedFrom } from "../../engine/bots/random.ts";
import type { BotSearch } from "../../engine/bots/think.ts";
import type { PlayerCommand } from "../../engine/match/commands.ts";
import type { Match } from "../../engine/match/state.ts";
import { workerThinker } from "../bots/thinker.ts";
import { pause } from "../net/back-off.ts";

const RETRY_MS = 5000;

interface BotListener {
  send(command: PlayerCommand): void;
  failed(): void;
}

/** Plays the computer's seats of a game on this device. */
export class DeviceBots {
  readonly #listener: BotListener;
  readonly #closing: AbortSignal;
  readonly #search: BotSearch;
  #match: Match | undefined;

  constructor(listener: BotListener, closing: AbortSignal) {
    this.#listener = listener;
    this.#closing = closing;
    this.#search = workerThinker(closing);
  }

  /** Takes in the game as it now stands. What was being thought about an earlier state is dropped. */
  async follow(match: Match): Promise<void> {
    this.#match = match;
    const isCurrent = (): boolean => this.#match === match && !this.#closing.aborted;
    const task = botTaskOf(match);
    if (!task) return;
    const context = {
      search: this.#search,
      seed: seedFrom(match.created.commitment, match.seq),
    };
    while (isCurrent()) {
      const [command] = await Promise.all([
        commandFor(match, task, context).catch(() => undefined),
        pause(task.pauseMs),
      ]);
      if (!isCurrent()) return;
      if (command) return this.#listener.send(command);
      this.#listener.failed();
      await pause(RETRY_MS);
    }
  }
}
