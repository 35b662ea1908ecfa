import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { ChatState } from "../../data/chat/chat-log.ts";
import { LobbyChatSource } from "../../data/chat/lobby-chat-source.ts";
import { club } from "../../data/club.ts";
import { whileConnected } from "../../ui/while-connected.ts";
import { renderResult } from "../loading.ts";
import { pageSheets } from "../page-frame/page-element.ts";
import type { Say } from "./chat-form.ts";
import "./chat-panel.ts";
import styles from "./chat-section.css?inline";

/** The lobby's chat, for a page that follows the lobby. It hides itself where there is none to read. */
@customElement("lobby-chat")
@localized()
export class LobbyChat extends LitElement {
  static override styles = pageSheets(styles);

  readonly #source = new LobbyChatSource(() => this.requestUpdate());
  readonly #say: Say = (text, newPlayer) => this.#source.say(text, newPlayer);

  constructor() {
    super();
    this.addController(whileConnected((signal) => this.#source.follow(signal)));
  }

  override willUpdate(): void {
    this.hidden = this.#source.isClosed;
  }

  override render(): TemplateResult | typeof nothing {
    if (this.#source.isClosed) return nothing;
    return html`<section aria-labelledby="heading">
      <h2 id="heading">${msg("Lobby chat")}</h2>
      ${renderResult(this.#source, (chat) => this.#panel(chat))}
    </section>`;
  }

  #panel(chat: ChatState): TemplateResult {
    const audience = club().needsJoinCode
      ? msg("All members can read this. Messages are shown for a day.")
      : msg("Anyone can read this. Messages are shown for a day.");
    return html`<chat-panel
      class="panel"
      shows-times
      .chat=${chat}
      .audience=${audience}
      .say=${this.#say}
      @show-earlier=${() => this.#source.showEarlier()}
    ></chat-panel>`;
  }
}
