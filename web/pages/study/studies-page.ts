import { localized, msg, str } from "@lit/localize";
import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { PencilLine, Trash2 } from "lucide";
import { tokenize } from "../../../engine/record/tokenize.ts";
import type { Refusal } from "../../../engine/result.ts";
import { setTitle } from "../../ui/title.ts";
import { errorMessage } from "../../components/refusals.ts";
import { UNREACHABLE } from "../../data/api/site-api.ts";
import { studies, type SavedStudy } from "../../data/storage/studies.ts";
import type { GameKit, StudyKit } from "../../games/kit.ts";
import { button, iconButton } from "../../ui/button.ts";
import { dayOf } from "../../ui/dates.ts";
import { questionDialog, type Question } from "../../ui/dialog.ts";
import { empty } from "../../ui/list.ts";
import pageStyles from "../../ui/styles/page.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import "./entry-dialog.ts";
import "./record-form.ts";
import { sheetRow } from "./sheet-row.ts";

/** The ways to begin a study from a record, and the studies that this browser keeps. */
@customElement("studies-page")
@localized()
export class StudiesPage extends LitElement {
  static override styles = [
    sheets(pageStyles),
    css`
      .rows li {
        display: flex;
        align-items: center;
        padding-right: var(--space-2);
      }

      a.row {
        flex: 1;
        min-width: 0;
      }
    `,
  ];

  @property({ attribute: false }) kits: readonly GameKit[] = [];
  /** Why a record that came with the address could not be opened, and its text. */
  @property({ attribute: false }) refusal: Refusal | undefined;
  @property({ attribute: false }) given: string | undefined;
  @state() private entering: ReadonlyMap<GameKit, StudyKit> | undefined;
  @state() private isUnloaded = false;
  @state() private question: (() => Question) | undefined;

  override updated(): void {
    setTitle(msg("Study"));
  }

  override render(): TemplateResult {
    const kept = studies.all().toSorted((a, b) => b.savedAt - a.savedAt);
    return html`<div class="page stack">
      <div class="heading">
        <div>
          <h1>${msg("Study")}</h1>
          <p class="soft">${msg("Step through a game, try other moves and add comments.")}</p>
        </div>
        ${button(msg("Enter a game on the board"), this.#enter, { icon: PencilLine })}
      </div>
      ${errorMessage(this.isUnloaded ? UNREACHABLE : undefined)}
      <div class="columns">
        <section class="stack">
          <div>
            <h2>${msg("Open a record")}</h2>
            <p class="soft">
              ${msg("Paste or type a game here, or drop its file on any page. It stays in this browser.")}
            </p>
          </div>
          <record-form .kits=${this.kits} .refusal=${this.refusal} .given=${this.given}></record-form>
        </section>
        <section class="stack">
          <div>
            <h2>${msg("Your studies")}</h2>
            <p class="soft">
              ${msg("Records that you opened, and games that you added moves or comments to.")}
            </p>
          </div>
          ${
            kept.length === 0
              ? empty(msg("None yet. Any finished game has a Study button."))
              : html`<ul class="rows">
                  ${kept.map((study) => this.#row(study))}
                </ul>`
          }
        </section>
      </div>
      ${this.entering ? html`<entry-dialog .kits=${this.kits} .studyKits=${this.entering} @dismiss=${() => (this.entering = undefined)}></entry-dialog>` : nothing}
      ${questionDialog(this.question?.(), () => (this.question = undefined))}
    </div>`;
  }

  #row({ path, text, savedAt }: SavedStudy): TemplateResult | typeof nothing {
    const found = tokenize(text);
    const [sheet] = found.ok ? found.value : [];
    if (!sheet) return nothing;
    const ask = (): void => {
      this.question = () => ({
        heading: msg("Delete this study?"),
        text: msg(
          "Its variations and comments go from this browser. A game that was played here stays as it is.",
        ),
        answers: [[msg("Delete"), () => studies.remove(path)]],
      });
    };
    return html`<li>
      <a class="row" href=${path}>${sheetRow(this.kits, sheet, msg(str`changed ${dayOf(savedAt)}`))}</a>
      ${iconButton({ icon: Trash2, label: msg("Delete this study"), press: ask })}
    </li>`;
  }

  async #enter(): Promise<void> {
    const loading = Promise.all(this.kits.map(async (kit) => [kit, await kit.studyKit()] as const));
    this.entering = await loading.then(
      (loaded) => new Map(loaded),
      () => undefined,
    );
    this.isUnloaded = !this.entering;
  }
}
