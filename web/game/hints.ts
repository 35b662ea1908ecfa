import type { ReactiveController, ReactiveControllerHost } from "lit";
import { LONGEST_THOUGHT_MS, STRONGEST } from "../../engine/bots/levels.ts";
import type { Answer, Thinker } from "../../engine/bots/think.ts";
import { seatsForPeople } from "../../engine/match/bot-seats.ts";
import { positionOf } from "../../engine/match/state.ts";
import type { Position } from "../../engine/rules.ts";
import type { GameView } from "../sources/source.ts";

/** On the site, only where no other person and no rating could be the worse for it. */
export const allowsHints = ({ onDevice, match: { created } }: GameView): boolean =>
  onDevice === true || (!created.rated && seatsForPeople(created).length === 1);

/** Asks the strongest level what it would play. Nothing of the bots is loaded until then. */
export class Hints implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #closing = new AbortController();
  #thinker: Thinker | undefined;
  #asked: { readonly position: Position; answer?: Answer } | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#closing.abort();
    this.#closing = new AbortController();
    this.#thinker = this.#asked = undefined;
  }

  answerFor(position: Position): Answer | undefined {
    return this.#asked?.position === position ? this.#asked.answer : undefined;
  }

  isThinkingAbout(position: Position): boolean {
    return this.#asked?.position === position && !this.#asked.answer;
  }

  /** Tells whether the computer has answered. */
  async ask({ match }: GameView): Promise<boolean> {
    const position = positionOf(match);
    if (!position || this.isThinkingAbout(position)) return true;
    const known = this.answerFor(position);
    const asked: { position: Position; answer?: Answer } = (this.#asked = { position });
    const { signal } = this.#closing;
    this.#host.requestUpdate();
    try {
      this.#thinker ??= (await import("../bots/thinker.ts")).workerThinker(signal);
      const question = {
        position,
        level: STRONGEST,
        seed: match.positionSeq,
        ms: LONGEST_THOUGHT_MS,
      } as const;
      // A copy, so that the board shows it afresh.
      asked.answer = { ...(known ?? (await this.#thinker.think(question))) };
    } catch {
      if (this.#asked === asked) this.#asked = undefined;
    }
    this.#host.requestUpdate();
    return asked.answer !== undefined;
  }
}
