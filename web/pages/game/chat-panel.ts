import { localized, msg, str } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { MessageCircle, VolumeX } from "lucide";
import { belongsTo, statusOf } from "../../../engine/match/state.ts";
import { NewMessage, type ChatMessage } from "../../../engine/protocol/chat.ts";
import type { Player } from "../../../engine/protocol/players.ts";
import type { Refusal } from "../../../engine/result.ts";
import { personName } from "../../components/players/bot-names.ts";
import { guestFields, suggestName, typedGuest } from "../../components/players/guest-fields.ts";
import { playerName } from "../../components/players/player-name.ts";
import { errorMessage } from "../../components/refusals.ts";
import type { GameSource } from "../../data/game-sources/source.ts";
import { isMuted, setMuted } from "../../data/storage/muted.ts";
import type { GameView } from "../../table/game-view.ts";
import { iconButton, submitButton } from "../../ui/button.ts";
import { fire } from "../../ui/fire.ts";
import { icon } from "../../ui/icon.ts";
import fields from "../../ui/styles/fields.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import styles from "./chat-panel.css?inline";

const BAD_MESSAGE: Refusal = { code: "bad-message", message: "This cannot be a message." };

/** A game's chat. Fires `show-earlier`. */
@customElement("chat-panel")
@localized()
export class ChatPanel extends LitElement {
  static override styles = sheets(fields, styles);

  @property({ attribute: false }) game!: GameView;
  @property({ attribute: false }) say: GameSource["say"];
  @state() private refusal: Refusal | undefined;
  /** Someone who is nobody yet is asked for a name only once they start to write. */
  @state() private isWriting = false;
  @query('[name="text"]') private input!: HTMLInputElement;

  override render(): TemplateResult {
    const { messages = [], hasEarlierMessages, me } = this.game.social ?? {};
    const speakers = [
      ...new Map(messages.map(({ player, name }) => [player, { id: player, name }])).values(),
    ];
    const muted = speakers.filter(({ id }) => isMuted(id));
    const shown = messages.filter(({ player }) => !muted.some(({ id }) => id === player));
    const needsGuest = this.isWriting && !me;
    return html`<div class="scroll" tabindex="0">
        ${messages.length === 0 ? html`<p class="silence soft">${icon(MessageCircle)}${msg("No messages yet.")}</p>` : nothing}
        <div>
          <p class="soft">${this.#audience()}</p>
          ${hasEarlierMessages ? html`<button class="muted soft" @click=${() => fire(this, "show-earlier")}>${msg("Show earlier messages")}</button>` : nothing}
          <ol role="log" aria-label=${msg("Chat")}>
            ${repeat(
              shown,
              ({ id }) => id,
              (message) => this.#line(message, speakers),
            )}
          </ol>
          ${muted.map(
            ({ id, name }) =>
              html`<button class="muted soft" @click=${() => this.#mute(id, false)}>
                ${msg(str`Unmute ${name}`)}
              </button>`,
          )}
        </div>
      </div>
      <form @submit=${this.#send}>
        ${needsGuest ? guestFields(undefined, suggestName()) : nothing} ${errorMessage(this.refusal)}
        <div class="write">
          <input
            type="text"
            name="text"
            dir="auto"
            autocomplete="off"
            enterkeyhint="send"
            aria-label=${msg("Message")}
            placeholder=${msg("Write a message")}
            @input=${() => (this.isWriting = true)}
          />
          ${submitButton(msg("Send"))}
        </div>
      </form>`;
  }

  #audience(): string {
    const { match, social } = this.game;
    if (!belongsTo(match, social?.me?.id))
      return msg("Anyone who watches can read this. The players can once the game is over.");
    return statusOf(match) === "over"
      ? msg("Only the players read what you write here. You can now read the spectators' chat too.")
      : msg("Only the players can read this.");
  }

  #line({ player, name: given, text, room }: ChatMessage, speakers: readonly Player[]): TemplateResult {
    const name = personName(given);
    const mute = {
      icon: VolumeX,
      label: msg(str`Mute ${name}`),
      caption: msg("Mute"),
      press: () => this.#mute(player, true),
    };
    return html`<li>
      <p><b class=${room}>${playerName({ id: player, name }, speakers)}</b> <bdi>${text}</bdi></p>
      ${player === this.game.social?.me?.id ? nothing : iconButton(mute)}
    </li>`;
  }

  #mute(player: string, isSo: boolean): void {
    setMuted(player, isSo);
    this.requestUpdate();
  }

  async #send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = this.input.value;
    if (typed.trim() === "") return;
    const text = NewMessage.safeParse({ text: typed.replaceAll("\t", " ") }).data?.text;
    const guest = typedGuest(event.target as HTMLFormElement, this.game.social?.me?.name ?? suggestName());
    this.refusal = guest.ok ? (text ? undefined : BAD_MESSAGE) : guest.error;
    if (!guest.ok || !text) return;
    this.input.value = "";
    this.refusal = await this.say?.(text, guest.value);
    // What was not sent is not lost.
    if (this.refusal) this.input.value = `${typed} ${this.input.value}`.trim();
  }
}
