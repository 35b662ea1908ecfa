import { localized, msg, str } from "@lit/localize";
import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Download, X } from "lucide";
import pMap from "p-map";
import type { GameList } from "../../../engine/protocol/cards.ts";
import type { Result } from "../../../engine/result.ts";
import { errorText } from "../../components/refusals.ts";
import { backOffMs, pause } from "../../data/api/back-off.ts";
import { fetchPages } from "../../data/api/pages.ts";
import { UNREACHABLE } from "../../data/api/site-api.ts";
import { getWithOwnToken } from "../../data/session.ts";
import { downloadRecord } from "../../table/share/download.ts";
import { button } from "../../ui/button.ts";
import { sheets } from "../../ui/styles/sheets.ts";

const AT_ONCE = 4;
const TRIES = 4;

async function getWithRetries<Answer>(path: string, signal: AbortSignal): Promise<Result<Answer>> {
  for (let tries = 1; ; tries += 1) {
    signal.throwIfAborted();
    const answer = await getWithOwnToken<Answer>(path);
    if (answer.ok || answer.error !== UNREACHABLE || tries === TRIES) return answer;
    await pause(backOffMs(tries));
  }
}

/** The records of every game in one of the API's lists, in its order. It throws a refusal, so that the file never silently lacks a game. */
async function allRecords(
  list: string,
  signal: AbortSignal,
  progress: (done: number, all: number) => void,
): Promise<string[]> {
  const pages = await fetchPages((path) => getWithRetries<GameList>(path, signal), list);
  if (!pages.ok) throw pages.error;
  const ids = new Set(pages.value.flatMap(({ games }) => games.map(({ id }) => id)));
  progress(0, ids.size);
  let done = 0;
  const fetchOne = async (id: string): Promise<string> => {
    const text = await getWithRetries<string>(`games/${id}/record`, signal);
    if (!text.ok) throw text.error;
    progress((done += 1), ids.size);
    return text.value;
  };
  return pMap(ids, fetchOne, { concurrency: AT_ONCE, signal });
}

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
