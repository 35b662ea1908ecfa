import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { GraduationCap, Megaphone } from "lucide";
import { clubParagraphs } from "../../components/club-text.ts";
import "../../components/lobby/lobby-panel.ts";
import "../../components/my-games/my-games.ts";
import { club } from "../../data/club.ts";
import { learnPath } from "../../data/paths.ts";
import { lessonsDone } from "../../data/storage/lessons.ts";
import type { GameKit } from "../../games/kit.ts";
import { linkButton } from "../../ui/button.ts";
import { icon } from "../../ui/icon.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import "./game-card.ts";
import styles from "./home-page.css?inline";

const notice = (text: string | undefined): TemplateResult | typeof nothing =>
  text
    ? html`<aside aria-label=${msg("Notice")}>
        ${icon(Megaphone)}
        <div>${clubParagraphs(text)}</div>
      </aside>`
    : nothing;

/** On a phone the cards' own buttons are a scroll away, so a newcomer is shown the lessons first. */
const lessonLinks = (kits: readonly GameKit[]): TemplateResult | typeof nothing =>
  kits.some(({ rules }) => lessonsDone(rules.game).length > 0)
    ? nothing
    : html`<nav class="learn" aria-labelledby="learn">
        <p id="learn">${icon(GraduationCap)}${msg("New here? Learn a game in 5 minutes:")}</p>
        ${kits.map((kit) => linkButton(kit.title(), learnPath(kit.rules.game)))}
      </nav>`;

@customElement("home-page")
@localized()
export class HomePage extends LitElement {
  static override styles = sheets(styles);

  @property({ attribute: false }) kits: readonly GameKit[] = [];

  override render(): TemplateResult {
    const { kits } = this;
    return html`<div class="page stack">
      <header>
        <h1>${msg("Pull up a chair.")}</h1>
        <p>
          ${msg("Hex board games to play with friends or against the computer. Free, and no account is needed.")}
        </p>
        ${lessonLinks(kits)} ${notice(club().notice)}
      </header>
      <div class="games">${kits.map((kit) => html`<game-card .kit=${kit}></game-card>`)}</div>
      <my-games .kits=${kits} section></my-games>
      <lobby-panel .kits=${kits} section></lobby-panel>
    </div>`;
  }
}
