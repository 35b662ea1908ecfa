import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { SHORTCUTS_ADDED, shortcutsHere, type Shortcuts } from "../ui/shortcuts.ts";
import frameStyles from "../ui/side-sheet.css?inline";
import { sideSheet } from "../ui/side-sheet.ts";
import { sheets } from "../ui/styles/sheets.ts";
import { whileConnected } from "../ui/while-connected.ts";
import styles from "./shortcuts-dialog.css?inline";

const everywhere = (): Shortcuts => ({
  title: msg("On every page"),
  rows: [
    [["Tab"], msg("Go to the next control")],
    [["Esc"], msg("Close what is open")],
    [["?"], msg("Show this list")],
  ],
});

const row = ([keys, does]: Shortcuts["rows"][number]): TemplateResult =>
  html`<dt>${keys.map((key) => (key === "…" ? key : html`<kbd>${key}</kbd>`))}</dt>
    <dd>${does}</dd>`;

/** The keys of the page that is open. Fires `closed`. */
@customElement("shortcuts-dialog")
@localized()
export class ShortcutsDialog extends LitElement {
  static override styles = sheets(frameStyles, styles);

  constructor() {
    super();
    const update = (): void => this.requestUpdate();
    this.addController(whileConnected((signal) => addEventListener(SHORTCUTS_ADDED, update, { signal })));
  }

  override render(): TemplateResult {
    const here = shortcutsHere().toSorted(
      (a, b) => Number(!a.listsAfterBoardKeys) - Number(!b.listsAfterBoardKeys),
    );
    const lists = [...here, everywhere()];
    // What lies innermost on the page came last, and matters most.
    const titles = [...new Set(here.map(({ title }) => title))].toReversed();
    const group = (title: string): TemplateResult =>
      html`<section>
        <h3>${title}</h3>
        <dl>${lists.flatMap((list) => (list.title === title ? list.rows : [])).map(row)}</dl>
      </section>`;
    return sideSheet(
      this,
      msg("Keyboard shortcuts"),
      html`${[...titles, everywhere().title].map(group)}
      ${here.length > 0 ? nothing : html`<section class="soft">${msg("Games, lessons and puzzles have more keys. Open this list there to see them.")}</section>`}`,
    );
  }
}
