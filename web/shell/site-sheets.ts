import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { letterOf, pageKeys } from "./keys.ts";

/** Each is loaded when it is first opened. */
const SHEETS = {
  settings: () => import("./settings-dialog.ts"),
  keys: () => import("./keys-dialog.ts"),
};
type Sheet = keyof typeof SHEETS;

/** The settings and the list of shortcuts. They lie beside the page, whose header is replaced as it loads. */
@customElement("site-sheets")
export class SiteSheets extends LitElement {
  static override styles = css`
    :host,
    * {
      display: contents;
    }
  `;

  @state() private opened: readonly Sheet[] = [];

  constructor() {
    super();
    addEventListener("settings", () => void this.#open("settings"));
    addEventListener("popstate", () => (this.opened = []));
    this.addController(pageKeys((event) => letterOf(event) === "?" && (void this.#open("keys"), true)));
  }

  override render(): TemplateResult {
    return html`
      ${this.opened.includes("settings") ? html`<settings-dialog @closed=${() => this.#close("settings")} @keys=${() => this.#open("keys")}></settings-dialog>` : nothing}
      ${this.opened.includes("keys") ? html`<keys-dialog @closed=${() => this.#close("keys")}></keys-dialog>` : nothing}
    `;
  }

  async #open(sheet: Sheet): Promise<void> {
    // The button works again once the network is back.
    const isLoaded = await SHEETS[sheet]().catch(() => false);
    if (isLoaded) this.opened = [...this.opened, sheet];
  }

  #close(sheet: Sheet): void {
    this.opened = this.opened.filter((other) => other !== sheet);
  }
}
