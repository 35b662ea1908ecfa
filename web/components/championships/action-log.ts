import { localized, msg, str } from "@lit/localize";
import { Task } from "@lit/task";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { ChampionshipAction, ChampionshipActions } from "../../../engine/protocol/cards.ts";
import type { Player } from "../../../engine/protocol/players.ts";
import { fetchPages } from "../../data/api/pages.ts";
import { getWithOwnToken } from "../../data/session.ts";
import { button } from "../../ui/button.ts";
import { dayAndTimeOf } from "../../ui/dates.ts";
import { factLine } from "../../ui/facts.ts";
import { listRow, rowList } from "../../ui/list.ts";
import { renderResult } from "../loading.ts";
import { pageSheets } from "../page-frame/page-element.ts";
import { nameText } from "../players/player-name.ts";
import { describeAction } from "./action-text.ts";

/** What the organisers have done, with who, when and why, the newest first. */
@customElement("championship-log")
@localized()
export class ChampionshipLog extends LitElement {
  static override styles = pageSheets();

  /** The championship's id. */
  @property() championship = "";
  /** The number of its actions. They are fetched again when it changes. */
  @property({ type: Number }) count = 0;
  /** Those among whom namesakes are told apart. */
  @property({ attribute: false }) people: readonly Player[] = [];
  @state() private pages = 1;

  readonly #actions = new Task(this, {
    args: () => [this.championship, this.pages, this.count] as const,
    task: ([id, pages]) =>
      fetchPages<ChampionshipActions>(getWithOwnToken, `championships/${id}/actions`, pages),
  });

  override render(): unknown {
    return renderResult(this.#actions, (pages) => {
      const more = button(msg("Show more"), () => (this.pages = pages.length + 1), { classes: "more" });
      const actions = pages.flatMap((page) => page.actions);
      return html`<div class="stack">
        ${rowList(actions, ({ event }) => event.seq, this.#row)} ${pages.at(-1)?.cursor ? more : nothing}
      </div>`;
    });
  }

  readonly #row = (action: ChampionshipAction): TemplateResult => {
    const { event, by } = action;
    const reason = "reason" in event && event.reason ? msg(str`Reason: ${event.reason}`) : undefined;
    const text = event.type === "notice-posted" ? event.text : reason;
    const what = html`<p class="as-typed"><b>${describeAction(action, this.people)}</b></p>
      ${text ? html`<p class="as-typed" dir="auto">${text}</p>` : nothing}`;
    return listRow(
      what,
      factLine(...(by ? [nameText(by, this.people)] : []), dayAndTimeOf(event.at)),
      nothing,
    );
  };
}
