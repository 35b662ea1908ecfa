import { localized, msg, str } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Check, Eraser, Save, Send, TabletSmartphone, Trash2, Undo2 } from "lucide";
import type { Cell } from "../../../engine/hex.ts";
import { HEX_VALUES, PRESET_NAMES, PRESETS, type Hex } from "../../../engine/hextri/layouts.ts";
import { PlayerName } from "../../../engine/protocol/text.ts";
import { newGameDialog } from "../../components/new-game/new-game-dialog.ts";
import type { Purpose } from "../../components/new-game/purposes.ts";
import { setTitle } from "../../ui/title.ts";
import { BAD_NAME } from "../../components/players/guest-fields.ts";
import { errorMessage, errorText } from "../../components/refusals.ts";
import { editorPath } from "../../data/paths.ts";
import { decodeBoard, encodeBoard } from "../../games/hextri/board-code.ts";
import { listSavedBoards, savedBoards, type SavedBoard } from "../../games/hextri/saved-boards.ts";
import { presetName, thumbnail } from "../../games/hextri/set-up.ts";
import type { GameKit } from "../../games/kit.ts";
import { button, iconButton, submitButton } from "../../ui/button.ts";
import { choices } from "../../ui/choices.ts";
import "../../ui/copy-button.ts";
import { icon } from "../../ui/icon.ts";
import { replaceAddressSoon } from "../../ui/navigation.ts";
import fields from "../../ui/styles/fields.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import "./board-canvas.ts";
import styles from "./board-editor.css?inline";
import { painted, problemsOf, summaryOf, type Brush } from "./draft.ts";

interface Drawing {
  readonly name: string;
  readonly hexes: readonly Hex[];
}

function freeName(): string {
  for (let number = 1; ; number++) {
    const name = msg(str`My board ${number}`);
    if (!savedBoards.get(name)) return name;
  }
}

/** Draws a board, keeps it, shares it and starts a game on it. The address always holds the drawing. */
@customElement("board-editor")
@localized()
export class BoardEditor extends LitElement {
  static override styles = sheets(fields, styles);

  @property({ attribute: false }) kit!: GameKit;
  @state() private drawing: Drawing;
  @state() private brush: Brush = 1;
  @state() private asking: Purpose | undefined;
  @state() private deleted: SavedBoard | undefined;
  @state() private isLinkBroken: boolean;
  /** What each change replaced. A stroke leaves the name alone, and so does undoing it. */
  readonly #earlier: Partial<Drawing>[] = [];

  constructor() {
    super();
    const query = new URLSearchParams(location.search);
    const code = query.get("board");
    const hexes = code === null ? PRESETS.classic.hexes : decodeBoard(code);
    this.isLinkBroken = !hexes;
    this.drawing = { name: PlayerName.safeParse(query.get("name")).data ?? freeName(), hexes: hexes ?? [] };
  }

  override updated(): void {
    setTitle(msg("Draw a HEX-TRI board"));
  }

  override render(): TemplateResult {
    const { hexes } = this.drawing;
    const problems = problemsOf(hexes);
    const isSound = problems.length === 0;
    return html`<header>
        <h1>${msg("Draw a HEX-TRI board")}</h1>
        <p class="soft">
          ${msg("Pick a value and press a cell. The TRIs follow by themselves. Scroll or pinch to zoom.")}
        </p>
      </header>
      <board-canvas .hexes=${hexes} @paint=${this.#paint}></board-canvas>
      <div class="controls stack">
        ${this.#tools()}
        <div class="verdict stack">
          ${this.isLinkBroken ? errorText(msg("This link holds no board. Check that it is whole.")) : nothing}
          ${isSound ? html`<p class="sound" role="status">${icon(Check)}${summaryOf(hexes)}</p>` : problems.map(errorText)}
        </div>
        <div class="pair">
          ${button(msg("Play a friend"), () => (this.asking = "friend"), { icon: Send, classes: "primary", disabled: !isSound })}
          ${button(msg("Play on this device"), () => (this.asking = "device"), { icon: TabletSmartphone, disabled: !isSound })}
        </div>
        ${this.#keeping()} ${this.#shelf()}
      </div>
      ${newGameDialog([this.kit], this.asking, () => (this.asking = undefined), { wanted: { board: hexes, firstCapture: false } })}`;
  }

  #tools(): TemplateResult {
    const brushes = {
      group: "brush",
      values: [...HEX_VALUES, 0],
      chosen: this.brush,
      choose: (brush: Brush) => (this.brush = brush),
    };
    const show = (brush: Brush): unknown =>
      brush > 0 ? brush : html`${icon(Eraser)}<span class="unseen">${msg("Remove")}</span>`;
    return html`<fieldset>
      <legend class="label">${msg("Value to draw with")}</legend>
      <div class="tools">
        ${choices(brushes, show)}
        ${iconButton({ icon: Undo2, label: msg("Undo"), disabled: this.#earlier.length === 0, press: () => this.#show({ ...this.drawing, ...this.#earlier.pop() }) })}
      </div>
    </fieldset>`;
  }

  #keeping(): TemplateResult {
    const { name, hexes } = this.drawing;
    const id = PlayerName.safeParse(name).data;
    const kept = id === undefined ? undefined : savedBoards.get(id);
    const isKept = kept !== undefined && encodeBoard(kept.hexes) === encodeBoard(hexes);
    const rename = ({ target }: Event): void =>
      this.#show({ hexes, name: (target as HTMLInputElement).value });
    const save = (event: Event): void => {
      event.preventDefault();
      if (id === undefined) return;
      // What is replaced can be brought back, like what is deleted.
      this.deleted = kept ?? this.deleted;
      this.#keep({ name: id, hexes: [...hexes] });
    };
    return html`<form class="keeping stack" @submit=${save}>
      <label>
        <span class="label">${msg("Name")}</span>
        <input type="text" dir="auto" autocomplete="off" .value=${name} @input=${rename} />
      </label>
      ${id === undefined ? errorMessage(BAD_NAME) : nothing}
      ${id !== undefined && !savedBoards.isSaved(id) ? errorText(msg("This browser would not store the board. Copy the link to keep it.")) : nothing}
      <div class="pair">
        ${submitButton(isKept ? msg("Saved") : kept ? msg("Replace saved") : msg("Save"), { icon: isKept ? Check : Save, disabled: id === undefined || isKept || hexes.length === 0 })}
        <copy-button look="plain" .link=${this.#link.href}></copy-button>
      </div>
    </form>`;
  }

  #shelf(): TemplateResult {
    const { deleted } = this;
    const entry = (label: string, drawing: Drawing): TemplateResult =>
      html`<button class="entry button quiet" @click=${() => this.#change(drawing)}>
        ${drawing.hexes.length > 0 ? thumbnail(drawing.hexes) : html`<span class="thumbnail blank"></span>`}
        <bdi class="clipped">${label}</bdi>
      </button>`;
    const saved = (board: SavedBoard): TemplateResult =>
      html`<li>
        ${entry(board.name, board)}
        ${iconButton({ icon: Trash2, label: msg(str`Delete ${board.name}`), press: () => this.#delete(board) })}
      </li>`;
    return html`<section>
      <h2 class="label">${msg("Start from")}</h2>
      <div class="starts">
        ${PRESET_NAMES.map((preset) => entry(presetName(preset), { name: freeName(), hexes: PRESETS[preset].hexes }))}
        ${entry(msg("Nothing"), { name: freeName(), hexes: [] })}
      </div>
      <ul aria-label=${msg("Saved boards")}>
        ${listSavedBoards().map(saved)}
      </ul>
      ${
        deleted
          ? html`<button class="entry button quiet" @click=${() => this.#restore(deleted)}>
              ${icon(Undo2)}<span class="clipped">${msg(str`Bring back ${deleted.name}`)}</span>
            </button>`
          : nothing
      }
    </section>`;
  }

  get #link(): URL {
    const url = new URL(editorPath(this.kit.rules.game), location.origin);
    url.search = String(
      new URLSearchParams({ name: this.drawing.name.trim(), board: encodeBoard(this.drawing.hexes) }),
    );
    return url;
  }

  #paint({ detail: cell }: CustomEvent<Cell>): void {
    const hexes = painted(this.drawing.hexes, cell, this.brush);
    if (hexes !== this.drawing.hexes) this.#change({ hexes });
  }

  #change(change: Partial<Drawing>): void {
    this.#earlier.push(change.name === undefined ? { hexes: this.drawing.hexes } : this.drawing);
    this.#show({ ...this.drawing, ...change });
  }

  #show(drawing: Drawing): void {
    this.drawing = drawing;
    this.isLinkBroken = false;
    replaceAddressSoon(this.#link);
  }

  #keep(board: SavedBoard): void {
    savedBoards.set(board.name, board);
    this.requestUpdate();
  }

  #delete(board: SavedBoard): void {
    savedBoards.remove(board.name);
    this.deleted = board;
  }

  #restore(board: SavedBoard): void {
    this.#keep(savedBoards.get(board.name) ? { ...board, name: freeName() } : board);
    this.deleted = undefined;
  }
}
