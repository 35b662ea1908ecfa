import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { club } from "../sources/club.ts";
import styles from "../styles/rules-page.css?inline";
import { sheets } from "../styles/sheets.ts";
import { clubParagraphs } from "./club-text.ts";
import { pathOf } from "./routes.ts";
import { heading, items } from "./rules-page.ts";

/** The club's own text, then what the software stores on any site. */
@customElement("privacy-page")
@localized()
export class PrivacyPage extends LitElement {
  static override styles = sheets(styles);

  override render(): TemplateResult {
    const { privacy } = club();
    return html`<article class="stack">
      <h1>${msg("Privacy")}</h1>
      ${privacy ? html`<section class="stack">${clubParagraphs(privacy)}</section>` : nothing}
      <section class="stack">
        ${heading(msg("What this site stores"))}
        <ul>
          ${items(
            msg("The name that you choose, and when you first came. Anyone can search for it."),
            msg(
              "Every move of your online games, with its time. Anyone can watch a game and find it in the archive, unless it is private. Then it takes the link.",
            ),
            msg("Your ratings, and the championships that you open or enter."),
            msg(
              "What you write in a game's chat. Once the game is over, whoever can see the game can read it.",
            ),
            msg(
              "A scrambled form of your network address, for a few days at most, to limit how many new players come from it.",
            ),
            msg(
              "In your browser: the key to your seats, your list of games, games played on this device, your studies, boards that you drew, whom you have muted, and your settings.",
            ),
          )}
        </ul>
        <p>
          ${msg("It sets one cookie, which brings you back if the browser clears the rest. It loads nothing from other sites.")}
        </p>
        <p>
          ${msg(html`You can erase your name and your chat on <a href=${pathOf("account")}>your account page</a>.`)}
        </p>
      </section>
    </article>`;
  }
}
