import { localized, msg } from "@lit/localize";
import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Say } from "../../components/chat/chat-form.ts";
import "../../components/chat/chat-panel.ts";
import styles from "../../components/chat/chat-section.css?inline";
import { renderResult } from "../../components/loading.ts";
import { pageSheets } from "../../components/page-frame/page-element.ts";
import type { ChatState } from "../../data/chat/chat-log.ts";
import { PairingChatSource } from "../../data/chat/pairing-chat-source.ts";
import { whileConnected } from "../../ui/while-connected.ts";

/** A pairing's chat, for one of its two players. */
@customElement("pairing-chat")
@localized()
export class PairingChat extends LitElement {
  static override styles = pageSheets(styles);

  /** The pairing's id. It is read once. */
  @property() pairing = "";

  #source!: PairingChatSource;
  readonly #say: Say = (text) => this.#source.say(text);

  constructor() {
    super();
    const follow = (signal: AbortSignal): void => {
      this.#source = new PairingChatSource(this.pairing, () => this.requestUpdate());
      this.#source.follow(signal);
    };
    this.addController(whileConnected(follow));
  }

  override render(): TemplateResult {
    return html`<section aria-labelledby="heading">
      <h2 id="heading">${msg("Chat")}</h2>
      ${renderResult(this.#source, (chat) => this.#panel(chat))}
    </section>`;
  }

  #panel(chat: ChatState): TemplateResult {
    return html`<chat-panel
      class="panel"
      shows-times
      .game=${this.pairing}
      .chat=${chat}
      .audience=${msg("Only you and your opponent can read this. The organiser cannot.")}
      .say=${this.#say}
      @show-earlier=${() => this.#source.showEarlier()}
      @read=${() => this.#source.markRead()}
    ></chat-panel>`;
  }
}
