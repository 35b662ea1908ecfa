import { LOBBY_CHAT, type ChatMessage } from "../../../engine/protocol/chat.ts";
import type { NewPlayer } from "../../../engine/protocol/http.ts";
import { MAX_LIST_AGE_MS } from "../../../engine/protocol/list-cache.ts";
import { ok, type Refusal, type Result } from "../../../engine/result.ts";
import { club } from "../club.ts";
import { getPublicList, lobbyFeed } from "../lobby-feed.ts";
import { asGuest } from "../session.ts";
import { site } from "../site.ts";
import { guestChanges, guestIn, OWN_SLOT } from "../storage/guests.ts";
import { ChatLog, type ChatPush, type ChatState } from "./chat-log.ts";

/** After these the chat is not shown, even if it has been. */
const CLOSING_CODES = new Set(["lobby-chat-off", "unauthenticated", "banned"]);

/** The lobby's chat for this browser's own player. It hears of changes by the lobby's socket, and has none itself. */
export class LobbyChatSource {
  readonly #log = new ChatLog("lobby/chat", getPublicList, MAX_LIST_AGE_MS);
  readonly #changed: () => void;
  /** Of the latest load. */
  #failure: Refusal | undefined;
  #hasLoaded = false;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** The host has switched the chat off, or shows it only to members. */
  get isClosed(): boolean {
    return club().lobbyChat === false || CLOSING_CODES.has(this.#failure?.code ?? "");
  }

  /** `undefined` until the site has answered. Messages that have been loaded stay when the network is lost. */
  get value(): Result<ChatState> | undefined {
    if (this.#hasLoaded) return ok({ ...this.#log.state, me: guestIn(OWN_SLOT) });
    return this.#failure && { ok: false, error: this.#failure };
  }

  follow(signal: AbortSignal): void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    signal.addEventListener("abort", () => clearTimeout(timer));
    lobbyFeed.messages.subscribe((message) => {
      if (message.type === "chat" || message.type === "chat-removed") this.#receive(message);
      if (message.type !== "chat-changed") return;
      clearTimeout(timer);
      timer = setTimeout(() => this.run(), MAX_LIST_AGE_MS);
    }, signal);
    lobbyFeed.missed.subscribe(() => this.run(), signal);
    guestChanges.subscribe(() => (club().needsJoinCode ? this.run() : this.#changed()), signal);
    void this.run();
  }

  /** Fetches the messages. */
  async run(): Promise<void> {
    const page = club().lobbyChat === false ? undefined : await this.#log.load();
    if (!page) return;
    this.#hasLoaded ||= page.ok;
    this.#failure = page.ok ? undefined : page.error;
    this.#changed();
  }

  showEarlier(): Promise<void> {
    this.#log.wantEarlier();
    return this.run();
  }

  /** In a crowd the message's own push may be dropped, so it is shown from the answer. */
  async say(text: string, newPlayer: NewPlayer): Promise<Refusal | undefined> {
    const said = await asGuest(OWN_SLOT, newPlayer, ({ token }) =>
      site.call<{ message: ChatMessage }>("POST", "lobby/chat", token, { text }),
    );
    if (!said.ok) return said.error;
    this.#receive({ type: "chat", game: LOBBY_CHAT, message: said.value.message });
    return undefined;
  }

  #receive(push: ChatPush): void {
    this.#log.receive(push);
    this.#changed();
  }
}
