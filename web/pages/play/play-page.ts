import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Users } from "lucide";
import "../../components/chat/lobby-chat.ts";
import "../../components/lobby/games-in-progress.ts";
import { LobbyController } from "../../components/lobby/lobby-controller.ts";
import "../../components/lobby/lobby-panel.ts";
import "../../components/lobby/online-panel.ts";
import "../../components/lobby/ways-to-play.ts";
import { PageElement, pageSheets } from "../../components/page-frame/page-element.ts";
import { playTitle } from "../../components/page-frame/site-nav.ts";
import { button } from "../../ui/button.ts";
import { formatNumber } from "../../ui/locale.ts";
import styles from "./play-page.css?inline";

/** Every way to start a game, and the lobby: its offers, who is online, its chat and the games in progress. */
@customElement("play-page")
export class PlayPage extends PageElement {
  static override styles = pageSheets(styles);

  readonly #lobby = new LobbyController(this);
  #hasLoaded = false;

  protected readonly heading = playTitle;

  protected content(): unknown {
    const [{ kits }, lobby] = [this, this.#lobby.state];
    const lists = lobby.value?.ok ? lobby.value.value : undefined;
    // A fetch that fails later must not take away a message that is being written.
    this.#hasLoaded ||= lists !== undefined;
    const people = html`<div class="people stack" tabindex="-1">
      <online-panel .kits=${kits} .lobby=${lobby} section></online-panel>
      <lobby-chat></lobby-chat>
    </div>`;
    return html`${this.headingRow(lists && this.#shortcut(lists.online.length + lists.unlisted))}
      <div class="room">
        <div class="games stack">
          <ways-to-play .kits=${kits} .ways=${["computer", "friend", "device"]}></ways-to-play>
          <lobby-panel .kits=${kits} .lobby=${lobby} section></lobby-panel>
        </div>
        ${this.#hasLoaded ? people : nothing}
        <games-in-progress .kits=${kits} .lobby=${lobby} section></games-in-progress>
      </div>`;
  }

  /** On a narrow screen, the people are below all the offers. */
  #shortcut(online: number): TemplateResult {
    const goToPeople = (): void => {
      const people = this.renderRoot.querySelector<HTMLElement>(".people");
      people?.scrollIntoView();
      people?.focus({ preventScroll: true });
    };
    return button(msg(str`Online: ${formatNumber(online)}`), goToPeople, {
      icon: Users,
      classes: "quiet shortcut",
    });
  }
}
