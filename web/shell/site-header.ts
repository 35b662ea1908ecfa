import { localized, msg, str } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { Bell, GitBranch, SlidersHorizontal, UserRound, type IconNode } from "lucide";
import { siteName } from "../sources/club.ts";
import { me } from "../sources/me.ts";
import { changeSettings, followSettings, settings, type Settings } from "../storage/settings.ts";
import { sheets } from "../styles/sheets.ts";
import { icon } from "./icon.ts";
import { canNotify, toggleNotifications } from "./notifications.ts";
import { pathOf, type PlainPage } from "./routes.ts";
import styles from "./site-header.css?inline";

function toggle(
  setting: keyof Settings,
  label: string,
  detail: string,
  flip = (): unknown => changeSettings({ [setting]: !settings()[setting] }),
): TemplateResult {
  return html`<label>
    <span><b>${label}</b><span class="soft">${detail}</span></span>
    <input type="checkbox" role="switch" .checked=${live(settings()[setting])} @change=${flip} />
  </label>`;
}

const pageButton = (page: PlainPage, sign: IconNode, label: string): TemplateResult =>
  html`<a class="${page} button quiet square" href=${pathOf(page)} aria-label=${label} title=${label}
    >${icon(sign)}</a
  >`;

/** The way home, the page's own buttons, and the settings. */
@customElement("site-header")
@localized()
export class SiteHeader extends LitElement {
  static override styles = sheets(styles);

  /** On any page but a game's table. */
  @property({ type: Boolean, attribute: "roomy" }) isRoomy = false;

  constructor() {
    super();
    this.addController(followSettings(this));
    this.addController(me.followedBy(this));
  }

  override render(): TemplateResult {
    const due = me.due.length;
    const waiting = msg(str`Games that wait for you: ${due}`);
    return html`
      <a class="home" href="/" aria-label=${msg(str`${siteName()} home`)}>
        <img src="/logo.svg" width="30" height="30" alt="" /><bdi class="clipped">${siteName()}</bdi>
      </a>
      <slot></slot>
      ${due > 0 ? html`<a class="due" href=${pathOf("games")} aria-label=${waiting} title=${waiting}><span>${icon(Bell)}${due}</span></a>` : nothing}
      ${this.isRoomy ? [pageButton("study", GitBranch, msg("Study")), pageButton("account", UserRound, msg("Your account"))] : nothing}
      <button
        class="button quiet square"
        popovertarget="settings"
        aria-label=${msg("Settings")}
        title=${msg("Settings")}
      >
        ${icon(SlidersHorizontal)}
      </button>
      <section id="settings" class="card" popover>
        <h2>${msg("Settings")}</h2>
        ${toggle("sound", msg("Sound"), msg("A soft click for each move"))}
        ${
          canNotify()
            ? toggle(
                "notify",
                msg("Notifications"),
                Notification.permission === "denied"
                  ? msg("Blocked in this browser's settings")
                  : msg("When it is your turn and you are in another tab"),
                toggleNotifications,
              )
            : nothing
        }
        ${toggle("lightTargets", msg("Show where it fits"), msg("Picking up a Tantrix tile lights its cells"))}
        ${toggle("legalRotations", msg("Turn tiles to fit"), msg("Skip the rotations that break a rule"))}
      </section>
    `;
  }
}
