import { localized, msg, str } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { ChevronRight, FolderOpen } from "lucide";
import { decodeRecord, MAX_BYTES_TO_READ } from "../../../engine/record/decode.ts";
import { isRecordError } from "../../../engine/record/error.ts";
import { parseTokenizedGame } from "../../../engine/record/parse.ts";
import { tokenize, type TokenizedGame } from "../../../engine/record/tokenize.ts";
import type { Refusal } from "../../../engine/result.ts";
import { explain, errorText, wordsFor } from "../../components/refusals.ts";
import { drafts } from "../../data/storage/studies.ts";
import type { GameKit } from "../../games/kit.ts";
import { explainFlaw } from "../../table/records/record-errors.ts";
import { button } from "../../ui/button.ts";
import { droppedFile } from "../../ui/dropped-file.ts";
import { icon } from "../../ui/icon.ts";
import { navigate } from "../../ui/navigation.ts";
import fields from "../../ui/styles/fields.css?inline";
import pageStyles from "../../ui/styles/page.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import { newStudy } from "./new-study.ts";
import styles from "./record-form.css?inline";
import { sheetRow } from "./sheet-row.ts";

const DRAFT = "record";

/** Nobody types more than this, and a pasted text still exists where it came from. */
const LONGEST_DRAFT = 100_000;

const SHOWN_AT_ONCE = 50;

const EXAMPLE = [
  '[Game "tantrix"]',
  '[Blue "Bo"] [Red "Ada"]',
  '[BlueHand "1 8 14 26 33 47"]',
  '[RedHand "3 9 21 30 42 55"]',
  '[First "Blue"]',
  "",
  "1. 1@0,0/0=2",
  "2. 3@1,0/5=4",
].join("\n");

/** Opens a record that is typed, pasted, chosen or dropped. One that is refused stays in the field, to be mended. */
@customElement("record-form")
@localized()
export class RecordForm extends LitElement {
  static override styles = sheets(fields, pageStyles, styles);

  @property({ attribute: false }) kits: readonly GameKit[] = [];
  @property({ attribute: false }) refusal: Refusal | undefined;
  @property({ attribute: false }) given: string | undefined;
  /** The games of a text that has several. */
  @state() private found: readonly TokenizedGame[] = [];
  @state() private shown = SHOWN_AT_ONCE;
  @query("textarea") private field!: HTMLTextAreaElement;

  /** Whether the text that was last read is the field's. */
  #isInField = true;

  readonly #paste = (event: ClipboardEvent): void => {
    if (
      event.composedPath().some((target) => target instanceof Element && target.matches("textarea, dialog"))
    )
      return;
    const file = event.clipboardData?.files[0];
    if (file) void this.#readFile(file);
    else this.#read(event.clipboardData?.getData("text/plain") ?? "");
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("paste", this.#paste);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("paste", this.#paste);
  }

  override firstUpdated(): void {
    this.field.value = this.given ?? drafts.get(DRAFT)?.text ?? "";
    void this.#readFile(droppedFile());
  }

  override render(): TemplateResult {
    const { refusal, found } = this;
    const choose = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      void this.#readFile(input.files?.[0]).then(() => (input.value = ""));
    };
    return html`<div class="stack">
      <textarea
        rows="9"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        aria-label=${msg("Record")}
        placeholder=${`${msg("For example:")}\n${EXAMPLE}`}
        @input=${this.#keepDraft}
      ></textarea>
      ${refusal ? errorText(explainFlaw(refusal, (code) => wordsFor(code, ...this.kits)) ?? explain(refusal)) : nothing}
      <div class="buttons">
        ${button(msg("Open"), () => this.#read(this.field.value), { classes: "primary" })}
        <label class="file button"
          >${icon(FolderOpen)}${msg("Choose a file")}<input type="file" @change=${choose}
        /></label>
      </div>
      ${found.length > 0 ? this.#choice(found) : nothing}
    </div>`;
  }

  #choice(found: readonly TokenizedGame[]): TemplateResult {
    const row = (sheet: TokenizedGame): TemplateResult =>
      html`<li>
        <button class="row" @click=${() => this.#open(sheet)}>
          ${sheetRow(this.kits, sheet)}${icon(ChevronRight)}
        </button>
      </li>`;
    return html`<h3 role="status">${msg(str`Which of its ${found.length} games?`)}</h3>
      <ul class="rows">
        ${found.slice(0, this.shown).map(row)}
      </ul>
      <button
        class="button"
        ?hidden=${found.length <= this.shown}
        @click=${() => (this.shown += SHOWN_AT_ONCE)}
      >
        ${msg("Show more")}
      </button>`;
  }

  #keepDraft(): void {
    const text = this.field.value;
    if (text !== "" && text.length <= LONGEST_DRAFT) drafts.set(DRAFT, { text });
    else drafts.remove(DRAFT);
  }

  async #readFile(file: File | undefined): Promise<void> {
    if (!file) return;
    // A folder can be dropped too, and has no bytes to give.
    const bytes = await file
      .slice(0, MAX_BYTES_TO_READ)
      .arrayBuffer()
      .catch(() => Uint8Array.of(0xff));
    const text = decodeRecord(new Uint8Array(bytes));
    this.found = [];
    if (text.ok) this.#read(text.value);
    else this.refusal = text.error;
  }

  #read(text: string): void {
    const all = tokenize(text);
    const [only, second] = all.ok ? all.value : [];
    this.found = all.ok && second ? all.value : [];
    this.refusal = undefined;
    // What has been typed exists nowhere else, so no other text takes its place.
    const isTyped = drafts.get(DRAFT)?.text === this.field.value;
    if (!isTyped && (all.ok || all.error.code !== "too-large")) this.field.value = text;
    this.#isInField = !isTyped || text === this.field.value;
    if (!all.ok) this.#refuse(all.error);
    else if (only && !second) this.#open(only);
  }

  #open(sheet: TokenizedGame): void {
    const record = parseTokenizedGame(sheet);
    const path = record.ok ? newStudy(record.value) : record;
    if (!path.ok) return this.#refuse(path.error);
    if (this.#isInField && drafts.get(DRAFT)?.text === this.field.value) drafts.remove(DRAFT);
    navigate(path.value);
  }

  /** Selects the line that is at fault. */
  #refuse(refusal: Refusal): void {
    this.refusal = refusal;
    if (!isRecordError(refusal) || !this.#isInField) return;
    const { field } = this;
    const lines = field.value.split("\n");
    const start = lines.slice(0, refusal.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + (lines[refusal.line - 1]?.length ?? 0));
    field.scrollTop = (field.scrollHeight * (refusal.line - 1)) / lines.length - field.clientHeight / 2;
  }
}
