import { localized, msg } from "@lit/localize";
import { Task } from "@lit/task";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { itemAt } from "../../../engine/lists.ts";
import type { ModeratedChampionship } from "../../../engine/protocol/moderation.ts";
import { fetchPages } from "../../data/api/pages.ts";
import { commandsSent, getAsModerator } from "../../data/moderation.ts";
import { button } from "../../ui/button.ts";
import { fire } from "../../ui/fire.ts";
import { keepFocus } from "../../ui/keep-focus.ts";
import { whileConnected } from "../../ui/while-connected.ts";
import { renderResult } from "../loading.ts";
import { pageSheets } from "../page-frame/page-element.ts";
import { championshipActions, championshipState, championshipTexts } from "./championship-state.ts";
import styles from "./moderation.css?inline";

/** On a championship's page, a moderator's view of it and the action on it. Fires `moderated` after an action. */
@customElement("championship-panel")
@localized()
export class ChampionshipPanel extends LitElement {
  static override styles = pageSheets(styles);

  @property() championship = "";
  /** As the page has it. If another moderator changes that, the panel loads again. */
  @property({ attribute: false }) isHidden: boolean | undefined;
  @state() private pageCount = 1;

  readonly #pages = new Task(this, {
    args: () => [this.championship, this.pageCount, this.isHidden] as const,
    task: ([id, count]) => fetchPages(getAsModerator<ModeratedChampionship>, `championships/${id}`, count),
  });

  constructor() {
    super();
    this.addController(keepFocus(this, "h2"));
    this.addController(
      whileConnected((signal) => commandsSent.subscribe(() => fire(this, "moderated"), signal)),
    );
  }

  override render(): TemplateResult {
    return html`<section class="panel stack">
      <h2 tabindex="-1">${msg("Moderation")}</h2>
      ${renderResult(this.#pages, (pages) => this.#show(pages))}
    </section>`;
  }

  #show(pages: readonly ModeratedChampionship[]): TemplateResult {
    const [championship, texts] = [itemAt(pages, 0), pages.flatMap((page) => page.texts)];
    const showMore = (): unknown => (this.pageCount = pages.length + 1);
    return html`${championshipState(championship)} ${championshipActions(championship)}
      <details ?hidden=${texts.length === 0}>
        <summary>${msg("All that has been written in it")}</summary>
        <div class="stack">
          ${championshipTexts(texts)}
          ${pages.at(-1)?.cursor ? button(msg("Show more"), showMore, { classes: "more" }) : nothing}
        </div>
      </details>`;
  }
}
