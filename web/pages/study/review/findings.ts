// The lists of a review: the deciding moments, and the other slips and swings of luck. Styles are in findings.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Play } from "lucide";
import { itemAt } from "../../../../engine/lists.ts";
import type { Timeline } from "../../../../engine/match/timeline.ts";
import type { GameRecord } from "../../../../engine/record/record.ts";
import type { Review, Slip, WrittenMove } from "../../../../engine/review/report.ts";
import { withMove } from "../../../../engine/tactics/exercise.ts";
import type { GameKit, StudyKit } from "../../../games/kit.ts";
import { withShownOutcome } from "../../../table/exercise/good-move.ts";
import { button } from "../../../ui/button.ts";
import { guard } from "../../../ui/guard.ts";
import { luckSign } from "./chart.ts";
import { describeSlip, explainSlip, gradeName, gradeSign, swingOf } from "./review-text.ts";

export interface ReviewView {
  readonly kit: GameKit;
  readonly studyKit: StudyKit;
  readonly seats: GameRecord["seats"];
  readonly timeline: Timeline;
  readonly review: Review;
  /** The number of the move that is shown. */
  readonly at: number;
  show(move: number): void;
  /** Plays a line from the position after `at` moves. */
  playLine(at: number, line: readonly WrittenMove[]): void;
}

const moverAt = ({ timeline }: ReviewView, index: number): number => itemAt(timeline.moves, index).event.seat;

function titleOf({ kit, seats }: ReviewView, index: number, seat: number, what: string): TemplateResult {
  const { colour, name } = itemAt(seats, seat);
  return html`<b>${msg(str`Move ${index + 1}: ${what}`)}</b>${kit.emblem(colour)}<span class="unseen"
      >${name}</span
    >`;
}

const reasonOf = (view: ReviewView, index: number, slip: Slip): string | undefined =>
  explainSlip(
    slip,
    moverAt(view, index),
    view.studyKit,
    view.seats.map(({ name }) => name),
  );

/** The board after the better move, with that move marked. */
function betterPicture(view: ReviewView, index: number, { better }: Slip): TemplateResult {
  const [{ kit }, { before }] = [view, itemAt(view.timeline.moves, index)];
  const move = withShownOutcome(view, before, better);
  const { position, history } = withMove(kit.rules, { position: before, history: [] }, move);
  return kit.picture(position, { recent: history });
}

function momentCard(view: ReviewView, index: number): TemplateResult {
  const { review, timeline, at } = view;
  const { slip, exact } = review.verdicts[index] ?? {};
  if (!slip) throw new Error("A deciding moment is a slip");
  const line = slip.reason?.line;
  const play =
    line &&
    button(msg("Play the line"), () => view.playLine(index, line), { icon: Play, classes: "quiet line" });
  return html`<li>
    <button aria-current=${index === at} @click=${() => view.show(index)}>
      <span class="picture" aria-hidden="true"
        >${guard([slip, timeline], () => betterPicture(view, index, slip))}</span
      >
      <span class="title"
        >${gradeSign(slip.grade)}${titleOf(view, index, moverAt(view, index), gradeName(slip.grade))}</span
      >
      <span class="soft">${describeSlip(slip, exact)}</span>
      <span>${reasonOf(view, index, slip) ?? msg("The computer found no simple reason.")}</span>
    </button>
    ${play}
  </li>`;
}

export const momentCards = (view: ReviewView): TemplateResult =>
  html`<div>
    <h3>${msg("Deciding moments")}</h3>
    ${
      view.review.moments.length > 0
        ? html`<ol class="moments">
            ${view.review.moments.map((index) => momentCard(view, index))}
          </ol>`
        : html`<p class="soft">${msg("None. No move clearly cost winning chances.")}</p>`
    }
  </div>`;

/** A slip leads to the position before it, where the better move is shown. */
function rowsAt(view: ReviewView, index: number, listsSlip: boolean): TemplateResult[] {
  const { review, timeline, studyKit } = view;
  const { seat, chance } = itemAt(timeline.moves, index).event;
  const row = (
    sign: TemplateResult,
    at: number,
    title: TemplateResult,
    ...texts: (string | undefined)[]
  ): TemplateResult =>
    html`<li>
      <button aria-current=${at === view.at} @click=${() => view.show(at)}>
        ${sign}${title}${texts.map((text) => (text ? html` <span class="soft">${text}</span>` : nothing))}
      </button>
    </li>`;
  const rows: TemplateResult[] = [];
  const { slip, exact } = review.verdicts[index] ?? {};
  if (slip && listsSlip) {
    const title = titleOf(view, index, seat, gradeName(slip.grade));
    rows.push(
      row(gradeSign(slip.grade), index, title, describeSlip(slip, exact), reasonOf(view, index, slip)),
    );
  }
  const swing = swingOf(review, index, seat);
  if (swing && chance !== undefined) {
    const title = titleOf(view, index, swing.seat, swing.isGood ? msg("Good luck") : msg("Bad luck"));
    const text = msg(
      str`${studyKit.describeLuck(chance)} takes the chances from ${swing.from} to ${swing.to}`,
    );
    rows.push(row(luckSign(), index + 1, title, text));
  }
  return rows;
}

/** While the review runs, it lists all that has been found. */
export function otherFindings(view: ReviewView): unknown {
  const { verdicts, moments, progress } = view.review;
  const rows = verdicts.flatMap((_, index) => rowsAt(view, index, progress < 1 || !moments.includes(index)));
  if (rows.length === 0) return nothing;
  return html`<div>
    <h3>${msg("Other marked moves and luck")}</h3>
    <ol class="findings">
      ${rows}
    </ol>
  </div>`;
}
