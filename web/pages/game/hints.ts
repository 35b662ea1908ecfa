import type { ReactiveControllerHost } from "lit";
import { MAX_THINK_MS, STRONGEST } from "../../../engine/bots/levels.ts";
import type { Answer, BotSearch } from "../../../engine/bots/think.ts";
import { isSolo } from "../../../engine/match/bot-seats.ts";
import { positionOf, type Match } from "../../../engine/match/state.ts";
import { workerSearch } from "../../data/bots/bot-search.ts";
import type { GameView } from "../../table/game-view.ts";
import { whileConnected } from "../../ui/while-connected.ts";

/** On the site, only in unrated games against bots. */
export const allowsHints = ({ onDevice, match: { created } }: GameView): boolean =>
  onDevice === true || (!created.rated && isSolo(created));

interface Asked {
  /** The `positionSeq`, so that a hint does not come back with a position that is taken back to. */
  readonly seq: number;
  answer?: Answer;
}

/** Asks the strongest level what it would play. The bots are not loaded until then. */
export class Hints {
  readonly #host: ReactiveControllerHost;
  #search!: BotSearch;
  #asked: Asked | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    const start = (signal: AbortSignal): void => {
      this.#search = workerSearch(signal);
      this.#asked = undefined;
    };
    host.addController(whileConnected(start));
  }

  answerFor({ positionSeq }: Match): Answer | undefined {
    return this.#asked?.seq === positionSeq ? this.#asked.answer : undefined;
  }

  isThinkingAbout({ positionSeq }: Match): boolean {
    return this.#asked?.seq === positionSeq && !this.#asked.answer;
  }

  /** Tells whether the computer has answered. */
  async ask(match: Match): Promise<boolean> {
    const [position, seq, known] = [positionOf(match), match.positionSeq, this.answerFor(match)];
    if (!position || this.isThinkingAbout(match)) return true;
    const asked: Asked = (this.#asked = { seq });
    this.#host.requestUpdate();
    try {
      // A copy, so that the board shows it afresh.
      asked.answer = {
        ...(known ?? (await this.#search.think({ position, level: STRONGEST, seed: seq, ms: MAX_THINK_MS }))),
      };
    } catch {
      if (this.#asked === asked) this.#asked = undefined;
    }
    this.#host.requestUpdate();
    return asked.answer !== undefined;
  }
}
