import { msg } from "@lit/localize";
import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { renderResult } from "../../components/loading.ts";
import "../../components/moderation/player-moderation.ts";
import { PageElement, pageSheets } from "../../components/page-frame/page-element.ts";
import { passkeySignIn } from "../../components/players/passkey-sign-in.ts";
import { me } from "../../data/me.ts";
import { moderationLogPath, pathOf } from "../../data/paths.ts";
import { keepFocus } from "../../ui/keep-focus.ts";
import "./moderation-log.ts";
import styles from "./moderation-page.css?inline";
import "./report-queue.ts";

const tab = (label: string, href: string, isCurrent: boolean): TemplateResult =>
  html`<a class="button quiet" href=${href} aria-current=${isCurrent ? "page" : nothing}>${label}</a>`;

/** The open reports, the log, or one player, as the address says. Anyone but a moderator is told what it is for. */
@customElement("moderation-page")
export class ModerationPage extends PageElement {
  static override styles = pageSheets(styles);

  readonly #query = new URLSearchParams(location.search);
  #wasModerator = false;

  /** The host may have appointed this player since the account was last fetched. */
  readonly #account = new Task(this, {
    args: () => [],
    task: () => (me.guest && !me.account?.moderator ? me.request("GET", "me") : undefined),
  });

  protected readonly heading = (): string => msg("Moderation");

  constructor() {
    super();
    this.addController(keepFocus(this, ".closed"));
  }

  override willUpdate(): void {
    this.#wasModerator ||= me.account?.moderator === true;
  }

  protected content(): unknown {
    if (me.account?.moderator) return this.#tools();
    const isKnown = this.#wasModerator || !me.guest || me.ban;
    return [
      this.headingRow(),
      isKnown ? this.#notModerator() : renderResult(this.#account, () => this.#notModerator()),
    ];
  }

  #tools(): TemplateResult {
    const player = this.#query.get("player");
    const isLog = this.#query.has("log");
    const tabs = html`<nav aria-label=${msg("Moderation")}>
      ${tab(msg("Reports"), pathOf("moderation"), !isLog && !player)}
      ${tab(msg("Log", { id: "moderation-log", desc: "The list of what moderators have done" }), moderationLogPath(), isLog)}
    </nav>`;
    const list = isLog
      ? html`<moderation-log></moderation-log>`
      : html`<report-queue .kits=${this.kits}></report-queue>`;
    return html`${this.headingRow(tabs)}
    ${player ? html`<player-moderation player=${player}></player-moderation>` : list}`;
  }

  #notModerator(): TemplateResult {
    return html`<div class="closed panel stack" role="status" tabindex="-1">
      <p>
        <b
          >${this.#wasModerator ? msg("You are no longer a moderator of this site.") : msg("This page is for the site's moderators.")}</b
        >
      </p>
      <p class="soft">
        ${msg("The site's host appoints them. To tell them of a problem, use Report on a profile, a message or a game.")}
      </p>
      ${passkeySignIn()}
    </div>`;
  }
}
