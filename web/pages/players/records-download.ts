import { localized, msg, str } from "@lit/localize";
import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Download, X } from "lucide";
import { errorText } from "../../components/refusals.ts";
import { downloadRecord } from "../../table/share/download.ts";
import { button } from "../../ui/button.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import { allRecords } from "./all-records.ts";

/** Puts all of a player's games into one file. */
@customElement("records-download")
@localized()
export class RecordsDownload extends LitElement {
  static override styles = [
    sheets(),
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-2);
        align-items: center;
      }
    `,
  ];

  /** The API's path for the list, with its query. */
  @property() source = "";
  @property() name = "";
  @state() private progress: (() => string) | undefined;
  @state() private problem: (() => string) | undefined;

  #running: AbortController | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#running?.abort();
  }

  override render(): TemplateResult {
    if (this.progress !== undefined) {
      return html`<span class="soft" role="status">${this.progress()}</span>
        ${button(msg("Cancel"), () => this.#running?.abort(), { icon: X })}`;
    }
    return html`${this.problem ? errorText(this.problem()) : nothing}
    ${button(msg("Download all"), this.#download, { icon: Download })}`;
  }

  async #download(): Promise<void> {
    const running = (this.#running = new AbortController());
    this.progress = () => msg("Loading…");
    this.problem = undefined;
    try {
      const records = await allRecords(this.source, running.signal, (done, all) => {
        if (!running.signal.aborted) this.progress = () => msg(str`${done} of ${all}`);
      });
      if (records.length > 0) downloadRecord(records.join("\n"), ["hexroom", this.name]);
      else this.problem = () => msg("There is no finished game yet.");
    } catch {
      if (!running.signal.aborted)
        this.problem = () => msg("Not every game could be fetched, so nothing was saved.");
    }
    running.abort();
    this.progress = undefined;
  }
}
