import { localized, msg, str } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { ChartSpline } from "lucide";
import { itemAt } from "../../../../engine/lists.ts";
import type { Timeline } from "../../../../engine/match/timeline.ts";
import type { GameRecord } from "../../../../engine/record/record.ts";
import type { Review, Total, Verdict } from "../../../../engine/review/report.ts";
import { errorText } from "../../../components/refusals.ts";
import type { GameKit, StudyKit } from "../../../games/kit.ts";
import { button } from "../../../ui/button.ts";
import { fire } from "../../../ui/fire.ts";
import { sheets } from "../../../ui/styles/sheets.ts";
import { chart, luckSign } from "./chart.ts";
import type { ReviewController } from "./review-controller.ts";
import styles from "./review-panel.css?inline";
import { describeSlip, gradeName, gradeSign, percent, points } from "./review-text.ts";

const describeLuck = ({ value, noise }: Total): string =>
  Math.abs(value) > noise ? points(value) : msg("about even");

/**
 * A game's review: its chart, each player's skill and luck, and the turning points. Fires `go` with
 * a move number, and `show` when a turning point is chosen.
 */
@customElement("review-panel")
@localized()
export class ReviewPanel extends LitElement {
  static override styles = sheets(styles);

  @property({ attribute: false }) kit!: GameKit;
  @property({ attribute: false }) studyKit!: StudyKit;
  @property({ attribute: false }) seats!: GameRecord["seats"];
  @property({ attribute: false }) timeline!: Timeline;
  /** It changes in place. */
  @property({ attribute: false, hasChanged: () => true }) controller!: ReviewController;
  @property({ type: Number }) at = 0;

  override render(): TemplateResult {
    const [{ kit, timeline }, { review, status }] = [this, this.controller];
    const colours = this.seats.map(({ colour }) => colour);
    return html`<h2>${msg("Review")}</h2>
      ${this.#control()}
      ${status === "idle" ? nothing : html`<div>${this.#legend()}${chart({ kit, colours, timeline, review }, this.at, this.#go)}</div>`}
      ${review && status === "done" ? this.#totals(review) : nothing}
      ${review ? this.#turningPoints(review) : nothing}`;
  }

  readonly #go = (move: number): void => fire(this, "go", move);

  #show(move: number): void {
    this.#go(move);
    fire(this, "show");
  }

  #control(): TemplateResult | typeof nothing {
    const start = (label: string, classes = ""): TemplateResult =>
      button(label, () => this.controller.start(), {
        icon: ChartSpline,
        classes,
        disabled: this.timeline.moves.length === 0,
      });
    const progress = this.controller.review?.progress ?? 0;
    switch (this.controller.status) {
      case "idle":
        return html`<p class="soft">
            ${msg("The computer goes through the game on this device. It finds where the game turned and what would have been better, and tells skill from luck.")}
          </p>
          ${start(msg("Review the game"), "primary")}`;
      case "running":
        return html`<div class="progress">
          <progress aria-label=${msg("Review")} .value=${progress}></progress>
          <span class="soft">${percent(progress)}</span>
          ${button(msg("Cancel"), () => this.controller.cancel())}
        </div>`;
      case "cancelled":
        return html`<div class="progress">
          <p class="soft">${msg("Cancelled before the end.")}</p>
          ${start(msg("Start again"))}
        </div>`;
      case "failed":
        return html`${errorText(msg("The review could not be made. Check your connection."))}${start(msg("Try again"))}`;
      case "done":
        return nothing;
    }
  }

  #legend(): TemplateResult {
    const chances = this.controller.review?.chances[this.at];
    const share = ({ colour, name }: GameRecord["seats"][number], seat: number): TemplateResult =>
      html`<span title=${name}>${this.kit.emblem(colour)}${percent(chances?.[seat] ?? 0)}</span>`;
    return html`<p class="legend">
      <span class="soft">${msg("Winning chances")}</span>${chances ? this.seats.map(share) : nothing}
    </p>`;
  }

  #totals({ totals }: Review): TemplateResult {
    const row = ({ colour, name }: GameRecord["seats"][number], seat: number): TemplateResult => {
      const { cost, luck } = itemAt(totals, seat);
      return html`<tr>
        <th scope="row">
          <span>${this.kit.emblem(colour)}<bdi class="clipped">${name}</bdi></span>
        </th>
        <td>${points(-cost)}</td>
        <td title=${msg(str`${points(luck.value)}, give or take ${Math.round(100 * luck.noise)}`)}>
          ${describeLuck(luck)}
        </td>
      </tr>`;
    };
    return html`<div>
      <table>
        <tr>
          <th scope="col">${msg("Skill and luck")}</th>
          <th scope="col">${msg("Decisions")}</th>
          <th scope="col">${msg("Luck")}</th>
        </tr>
        ${this.seats.map(row)}
      </table>
      <p class="key">
        ${msg("Points of winning chance, of 100, that slips cost and that chance gave, added up over the game.")}
      </p>
    </div>`;
  }

  #turningPoints({ verdicts }: Review): TemplateResult | typeof nothing {
    const rows = verdicts.flatMap((verdict, index) => (verdict ? this.#rows(verdict, index) : []));
    if (rows.length === 0 && this.controller.status !== "done") return nothing;
    return html`<div>
      <h3>${msg("Turning points")}</h3>
      <ol ?hidden=${rows.length === 0}>
        ${rows}
      </ol>
      <p class="soft" ?hidden=${rows.length > 0}>${msg("None. No move was clearly worse than another.")}</p>
    </div>`;
  }

  /** A slip leads to the position before it, where the better move is shown. */
  #rows({ slip, exact, luck, isSwing }: Verdict, index: number): TemplateResult[] {
    const { seat, chance } = itemAt(this.timeline.moves, index).event;
    const { colour, name } = itemAt(this.seats, seat);
    const row = (sign: TemplateResult, at: number, what: string, cost: string): TemplateResult =>
      html`<li>
        <button aria-current=${at === this.at} @click=${() => this.#show(at)}>
          ${sign}<b>${msg(str`Move ${index + 1}: ${what}`)}</b>${this.kit.emblem(colour)}<span class="unseen"
            >${name}</span
          >
          <span class="soft">${cost}</span>
        </button>
      </li>`;
    const gain = luck?.[seat] ?? 0;
    const rows = slip
      ? [row(gradeSign(slip.grade), index, gradeName(slip.grade), describeSlip(slip, exact))]
      : [];
    if (!isSwing || chance === undefined) return rows;
    const worth = msg(str`${this.studyKit.describeLuck(chance)} is worth ${points(gain)}`);
    return [...rows, row(luckSign(), index + 1, gain > 0 ? msg("Good luck") : msg("Bad luck"), worth)];
  }
}
