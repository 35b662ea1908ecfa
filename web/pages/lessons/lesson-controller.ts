import { msg, str } from "@lit/localize";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { itemAt } from "../../../engine/lists.ts";
import { playSound } from "../../components/sounds.ts";
import { markLessonDone } from "../../data/storage/lessons.ts";
import type { BoardView, Hint, GameKit } from "../../games/kit.ts";
import { LEARNER, type Lesson } from "../../games/lesson.ts";
import { announce } from "../../ui/announce.ts";
import { prefersReducedMotion } from "../../ui/motion.ts";
import { spokenText } from "./spoken-notes.ts";
import {
  afterMove,
  afterRefusal,
  afterReply,
  startLesson,
  awaitsLearner,
  moveToShow,
  refusalOf,
  spotlightOf,
  textOf,
  type LessonState,
} from "./lesson-state.ts";

/** Long enough for the learner to see their own move before the answer. */
const REPLY_MS = 900;

/** Runs a lesson: waits for dice, plays the opponent's replies, saves progress and makes the announcements. */
export class LessonController implements ReactiveController {
  current: LessonState;
  readonly #host: ReactiveControllerHost;
  readonly #kit: GameKit;
  #retryFrom: LessonState;
  #pendingMove: string | undefined;
  #hint: Hint | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost, kit: GameKit, lesson: Lesson) {
    this.#host = host;
    this.#kit = kit;
    this.current = this.#retryFrom = startLesson(kit.rules, lesson);
    host.addController(this);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  get acceptsMoves(): boolean {
    return awaitsLearner(this.current) && this.#pendingMove === undefined;
  }

  get view(): BoardView {
    const { position, played, phase } = this.current;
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
      spotlight: spotlightOf(this.current),
      badge: () => undefined,
    };
  }

  get #names(): string[] {
    const { rules, colourName } = this.#kit;
    return rules.scores(this.current.position).map((_, seat) => colourName(itemAt(rules.colours, seat)));
  }

  open(lesson: Lesson): void {
    this.#show(startLesson(this.#kit.rules, lesson));
  }

  retry(): void {
    this.#show(this.#retryFrom);
  }

  announceText(): void {
    announce(spokenText(textOf(this.current)));
  }

  showHint(): void {
    if (!this.acceptsMoves) return;
    this.#hint = { move: moveToShow(this.current), exact: false };
    announce(msg(str`Shown on the board. To type it: ${this.#hint.move}`));
    this.#host.requestUpdate();
  }

  refused(code: string): void {
    const next = afterRefusal(this.current, code);
    if (next === this.current) return;
    this.#show(next);
    this.announceText();
  }

  move(move: string): void {
    if (!this.acceptsMoves) return;
    const code = refusalOf(this.current, move);
    if (code) return this.refused(code);
    const next = afterMove(this.current, move);
    const ms = prefersReducedMotion() ? 0 : this.#kit.revealMs?.(itemAt(next.played, -1).event);
    if (!ms) return this.#showResult(next);
    [this.#pendingMove, this.#hint] = [move, undefined];
    this.#timer = setTimeout(() => this.#showResult(next), ms);
    this.#host.requestUpdate();
  }

  #showResult(next: LessonState): void {
    const { played, position, phase, lesson } = next;
    const last = itemAt(played, -1);
    this.#show(next);
    announce(this.#kit.announceMove(last, this.#names, position));
    playSound(phase === "done" ? "start" : "move");
    if (phase === "done") markLessonDone(this.#kit.rules.game, lesson.id);
    if (phase === "reply") this.#timer = setTimeout(() => this.#showResult(afterReply(next)), REPLY_MS);
    else this.announceText();
  }

  #show(state: LessonState): void {
    clearTimeout(this.#timer);
    this.current = state;
    if (awaitsLearner(state)) this.#retryFrom = state;
    this.#pendingMove = this.#hint = undefined;
    this.#host.requestUpdate();
  }
}
