import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { CloudOff, Hexagon, Hourglass, RefreshCw, SearchX, type IconNode } from "lucide";
import { club } from "../sources/club.ts";
import { sheets } from "../styles/sheets.ts";
import { linked } from "./club-text.ts";
import { icon } from "./icon.ts";
import styles from "./plain-page.css?inline";
import { pathOf } from "./routes.ts";
import "./site-header.ts";
import "./site-nav.ts";

export type Notice =
  "loading" | "unreachable" | "not-found" | "unreadable" | "no-page" | "no-study" | "still-played";

function wordsFor(notice: Notice): readonly [sign: IconNode, heading: string, text?: string] {
  switch (notice) {
    case "loading":
      return [Hexagon, msg("Setting the table…")];
    case "unreachable":
      return [
        CloudOff,
        msg("The site cannot be reached"),
        msg("The game will open as soon as the connection is back."),
      ];
    case "not-found":
      return [
        SearchX,
        msg("There is no game here"),
        msg(
          "Check that the link is whole. A game played on one device opens only in the browser where it was played.",
        ),
      ];
    case "unreadable":
      return [
        RefreshCw,
        msg("This could not be opened"),
        msg("The site may have been updated. Reloading loses nothing."),
      ];
    case "no-study":
      return [
        SearchX,
        msg("There is no study here"),
        msg(
          "This address opens only in the browser that keeps the study. To send one, use its Share button.",
        ),
      ];
    case "still-played":
      return [
        Hourglass,
        msg("This game is still being played"),
        msg("It can be studied as soon as it is over."),
      ];
    case "no-page":
      return [SearchX, msg("There is no page here"), msg("Check that the link is whole.")];
  }
}

/** The frame of every page but a game's table. With a `notice`, it says why there is nothing else to show. */
@customElement("plain-page")
@localized()
export class PlainPage extends LitElement {
  static override styles = sheets(styles);

  @property() notice: Notice | undefined;
  /** The game that the notice leads back to, if not the home page. */
  @property() back: string | undefined;

  override render(): TemplateResult {
    const { contact } = club();
    return html`
      <site-header roomy><site-nav></site-nav></site-header>
      <main>${this.notice ? this.#notice(this.notice) : html`<slot></slot>`}</main>
      <footer class="soft">
        <p class="club">
          ${contact ? html`<span>${msg(html`Contact: <bdi>${linked(contact)}</bdi>`)}</span>` : nothing}
          <a href=${pathOf("privacy")}>${msg("Privacy")}</a>
        </p>
        ${msg("Tantrix was invented by Mike McManaway and is its owner's trademark. HEX-TRI Duels is © GABLE 2003-2006. Hexroom is affiliated with neither.")}
      </footer>
    `;
  }

  #notice(notice: Notice): TemplateResult {
    const [sign, heading, text] = wordsFor(notice);
    const way =
      notice === "unreadable"
        ? html`<button class="button primary" @click=${() => location.reload()}>${msg("Reload")}</button>`
        : html`<a class="button primary" href=${this.back ?? "/"}
            >${this.back ? msg("Back to the game") : msg("Go to the home page")}</a
          >`;
    return html`<div class="notice stack" role="status">
      ${icon(sign)}
      <h1>${heading}</h1>
      ${
        text
          ? html`<p>${text}</p>
              ${way}`
          : nothing
      }
    </div>`;
  }
}
