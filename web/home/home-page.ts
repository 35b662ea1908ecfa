import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import { Megaphone } from "lucide";
import type { Kit } from "../kit.ts";
import { loadAllKits } from "../kits.ts";
import "../lobby/lobby-panel.ts";
import { clubParagraphs } from "../shell/club-text.ts";
import { icon } from "../shell/icon.ts";
import "../shell/plain-page.ts";
import { club } from "../sources/club.ts";
import { sheets } from "../styles/sheets.ts";
import "./game-card.ts";
import styles from "./home-page.css?inline";
import "./own-games.ts";

const notice = (text: string | undefined): TemplateResult | typeof nothing =>
  text
    ? html`<aside aria-label=${msg("Notice")}>
        ${icon(Megaphone)}
        <div>${clubParagraphs(text)}</div>
      </aside>`
    : nothing;

const page = (kits: readonly Kit[]): TemplateResult =>
  html`<plain-page>
    <div class="page stack">
      <header>
        <h1>${msg("Pull up a chair.")}</h1>
        <p>
          ${msg("Hex board games to play with friends or against the computer. Free, and no account is needed.")}
        </p>
        ${notice(club().notice)}
      </header>
      <div class="games">${kits.map((kit) => html`<game-card .kit=${kit}></game-card>`)}</div>
      <own-games .kits=${kits}></own-games>
      <lobby-panel .kits=${kits}></lobby-panel>
    </div>
  </plain-page>`;

@customElement("home-page")
@localized()
export class HomePage extends LitElement {
  static override styles = sheets(styles);

  readonly #kits = loadAllKits();

  override render(): unknown {
    return until(
      this.#kits.then(page, () => html`<plain-page notice="unreadable"></plain-page>`),
      html`<plain-page notice="loading"></plain-page>`,
    );
  }
}
