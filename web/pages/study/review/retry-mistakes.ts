import { localized, msg, str } from "@lit/localize";
import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ArrowLeft } from "lucide";
import { itemAt } from "../../../../engine/lists.ts";
import type { GameRecord } from "../../../../engine/record/record.ts";
import type { GameKit, StudyKit } from "../../../games/kit.ts";
import "../../../table/exercise/exercise-table.ts";
import type { ExerciseFrame } from "../../../table/exercise/exercise-table.ts";
import { button } from "../../../ui/button.ts";
import { fire } from "../../../ui/fire.ts";
import type { Mistake } from "./mistakes.ts";
import { gradeName } from "./review-text.ts";

/** One player's mistakes as exercises, one after another. Fires `leave` to go back to the review. */
@customElement("retry-mistakes")
@localized()
export class RetryMistakes extends LitElement {
  @property({ attribute: false }) kit!: GameKit;
  @property({ attribute: false }) studyKit!: StudyKit;
  @property({ attribute: false }) seats!: GameRecord["seats"];
  @property({ attribute: false }) mistakes!: readonly Mistake[];
  @state() private number = 1;

  override render(): TemplateResult {
    const mistake = itemAt(this.mistakes, this.number - 1);
    return html`<exercise-table
      .kit=${this.kit}
      .studyKit=${this.studyKit}
      .exercise=${mistake.exercise}
      .seats=${this.seats}
      .frame=${this.#frame(mistake)}
      @next=${() => (this.#isLast ? this.#leave() : (this.number += 1))}
    ></exercise-table>`;
  }

  get #isLast(): boolean {
    return this.number === this.mistakes.length;
  }

  #frame({ index, grade }: Mistake): ExerciseFrame {
    const [count, back] = [
      msg(str`Mistake ${this.number} of ${this.mistakes.length}`),
      msg("Back to the review"),
    ];
    const label = html`${count}<span class="unseen">${back}</span>`;
    return {
      progress: button(label, () => this.#leave(), {
        icon: ArrowLeft,
        classes: "progress quiet",
        title: back,
      }),
      task: `${msg(str`Move ${index + 1}: ${gradeName(grade)}`)}. ${msg("Find a better move than the one from the game.")}`,
      next: this.#isLast ? back : msg("Next mistake"),
      canSkip: true,
    };
  }

  #leave(): void {
    fire(this, "leave");
  }
}
