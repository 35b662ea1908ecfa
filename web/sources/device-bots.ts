import { commandFor, dutyOf } from "../../engine/bots/duty.ts";
import { seedFrom } from "../../engine/bots/random.ts";
import type { Thinker } from "../../engine/bots/think.ts";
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
  readonly #thinker: Thinker;
  #match: Match | undefined;

  constructor(listener: BotListener, closing: AbortSignal) {
    this.#listener = listener;
    this.#closing = closing;
    this.#thinker = workerThinker(closing);
  }

  /** Takes in the game as it now stands. What was being thought about an earlier state is dropped. */
  async follow(match: Match): Promise<void> {
    this.#match = match;
    const isCurrent = (): boolean => this.#match === match && !this.#closing.aborted;
    const duty = dutyOf(match);
    if (!duty) return;
    const context = {
      thinker: this.#thinker,
      seed: seedFrom(match.created.commitment, match.seq),
      now: Date.now(),
    };
    while (isCurrent()) {
      const [command] = await Promise.all([
        commandFor(match, duty, context).catch(() => undefined),
        pause(duty.pauseMs),
      ]);
      if (!isCurrent()) return;
      if (command) return this.#listener.send(command);
      this.#listener.failed();
      await pause(RETRY_MS);
    }
  }
}
