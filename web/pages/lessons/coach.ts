import { msg, str } from "@lit/localize";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { itemAt } from "../../../engine/lists.ts";
import { playSound } from "../../components/sounds.ts";
import { markLessonDone } from "../../data/storage/lessons.ts";
import type { BoardView, Hint, GameKit } from "../../games/kit.ts";
import { LEARNER, type Lesson } from "../../games/lesson.ts";
import { announce } from "../../ui/announce.ts";
import { prefersReducedMotion } from "../../ui/motion.ts";
import { forTheEar } from "./asides.ts";
import {
  afterMove,
  afterRefusal,
  afterReply,
  begin,
  isAsking,
  moveToShow,
  refusalOf,
  spotlightOf,
  wordsOf,
  type Sitting,
} from "./sitting.ts";

/** Long enough for the learner to see their own move before the answer. */
const REPLY_MS = 900;

/** Takes the learner through a lesson in time: it lets dice roll, answers for the opponent, and says it all aloud. */
export class Coach implements ReactiveController {
  sitting: Sitting;
  readonly #host: ReactiveControllerHost;
  readonly #kit: GameKit;
  /** Where a retry starts from. */
  #lastAsked: Sitting;
  #pendingMove: string | undefined;
  #hint: Hint | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost, kit: GameKit, lesson: Lesson) {
    this.#host = host;
    this.#kit = kit;
    this.sitting = this.#lastAsked = begin(kit.rules, lesson);
    host.addController(this);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  get isListening(): boolean {
    return isAsking(this.sitting) && this.#pendingMove === undefined;
  }

  get view(): BoardView {
    const { position, played, phase } = this.sitting;
    return {
      position,
      names: this.#names,
      seat: LEARNER,
      you: LEARNER,
      // A board takes no move in a position that is only looked at.
      isPresent: phase !== "missed" && phase !== "done",
      recent: played.slice(-1),
      pendingMove: this.#pendingMove,
      hint: this.#hint,
      spotlight: spotlightOf(this.sitting),
      badge: () => undefined,
    };
  }

  get #names(): string[] {
    const { rules, colourName } = this.#kit;
    return rules.scores(this.sitting.position).map((_, seat) => colourName(itemAt(rules.colours, seat)));
  }

  open(lesson: Lesson): void {
    this.#show(begin(this.#kit.rules, lesson));
  }

  retry(): void {
    this.#show(this.#lastAsked);
  }

  speak(): void {
    announce(forTheEar(wordsOf(this.sitting)));
  }

  showMove(): void {
    if (!this.isListening) return;
    this.#hint = { move: moveToShow(this.sitting), exact: false };
    announce(msg(str`Shown on the board. To type it: ${this.#hint.move}`));
    this.#host.requestUpdate();
  }

  refused(code: string): void {
    const next = afterRefusal(this.sitting, code);
    if (next === this.sitting) return;
    this.#show(next);
    this.speak();
  }

  move(move: string): void {
    if (!this.isListening) return;
    const code = refusalOf(this.sitting, move);
    if (code) return this.refused(code);
    const next = afterMove(this.sitting, move);
    const ms = prefersReducedMotion() ? 0 : this.#kit.revealMs?.(itemAt(next.played, -1).event);
    if (!ms) return this.#land(next);
    [this.#pendingMove, this.#hint] = [move, undefined];
    this.#timer = setTimeout(() => this.#land(next), ms);
    this.#host.requestUpdate();
  }

  #land(next: Sitting): void {
    const { played, position, phase, lesson } = next;
    const last = itemAt(played, -1);
    this.#show(next);
    announce(this.#kit.announceMove(last, itemAt(this.#names, last.event.seat), position));
    playSound(phase === "done" ? "start" : "move");
    if (phase === "done") markLessonDone(this.#kit.rules.game, lesson.id);
    if (phase === "reply") this.#timer = setTimeout(() => this.#land(afterReply(next)), REPLY_MS);
    else this.speak();
  }

  #show(sitting: Sitting): void {
    clearTimeout(this.#timer);
    this.sitting = sitting;
    if (isAsking(sitting)) this.#lastAsked = sitting;
    this.#pendingMove = this.#hint = undefined;
    this.#host.requestUpdate();
  }
}
