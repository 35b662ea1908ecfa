import { localized, msg } from "@lit/localize";
import { html, LitElement, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Player } from "../../../engine/protocol/players.ts";
import { LogController } from "../../components/moderation/log-controller.ts";
import { logEntries } from "../../components/moderation/log-entries.ts";
import styles from "../../components/moderation/moderation.css?inline";
import { pageSheets } from "../../components/page-frame/page-element.ts";
import "../../components/players/player-search.ts";
import { moderationLogPath } from "../../data/paths.ts";
import { keepFocus } from "../../ui/keep-focus.ts";
import { navigate } from "../../ui/navigation.ts";

/** All that moderators and the host have done, newest first. */
@customElement("moderation-log")
@localized()
export class ModerationLogList extends LitElement {
  static override styles = pageSheets(styles);

  readonly #log = new LogController(this);

  constructor() {
    super();
    this.addController(keepFocus(this, "h2"));
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      <player-search
        label=${msg("Find a player")}
        .pick=${({ id }: Player) => navigate(moderationLogPath(id))}
      ></player-search>
      <p class="soft">${msg("The search leaves out banned players. Their names are in the log below.")}</p>
      <h2 tabindex="-1">${msg("Latest actions")}</h2>
      ${logEntries(this.#log.entries, { canLift: true })}
      ${this.#log.footer(msg("Nothing has been done yet."))}
    </div>`;
  }
}
