import type { ChatMessage } from "../../../engine/protocol/chat.ts";
import { ok, type Refusal, type Result } from "../../../engine/result.ts";
import { me } from "../me.ts";
import { onWake } from "../page-lifecycle.ts";
import { getWithOwnToken, ownToken } from "../session.ts";
import { site } from "../site.ts";
import { ChatLog, type ChatPush, type ChatState } from "./chat-log.ts";

/** A pairing's chat for this browser's own player. It hears of changes by that player's socket, and has none itself. */
export class PairingChatSource {
  readonly #pairing: string;
  readonly #path: string;
  readonly #log: ChatLog;
  readonly #changed: () => void;
  #failure: Refusal | undefined;
  #hasLoaded = false;
  #readUntil = 0;

  constructor(pairing: string, changed: () => void) {
    this.#pairing = pairing;
    this.#path = `pairings/${pairing}/chat`;
    this.#log = new ChatLog(this.#path, getWithOwnToken);
    this.#changed = changed;
  }

  /** `undefined` until the site has answered. Messages that have been loaded stay when the network is lost. */
  get value(): Result<ChatState> | undefined {
    if (this.#hasLoaded) return ok({ ...this.#log.state, me: me.guest });
    return this.#failure && { ok: false, error: this.#failure };
  }

  follow(signal: AbortSignal): void {
    me.messages.subscribe((push) => {
      if (push.type === "relations") void this.run();
      if (!("pairing" in push) || push.pairing !== this.#pairing) return;
      const game = push.pairing;
      this.#receive(
        push.type === "pairing-chat"
          ? { type: "chat", game, message: push.message }
          : { type: "chat-removed", game, id: push.id },
      );
    }, signal);
    me.missed.subscribe(() => this.run(), signal);
    onWake(() => this.#hasLoaded || this.run(), signal);
    void this.run();
  }

  /** Fetches the messages. */
  async run(): Promise<void> {
    const page = await this.#log.load();
    if (!page) return;
    this.#hasLoaded ||= page.ok;
    this.#failure = page.ok ? undefined : page.error;
    if (page.ok) this.#readUntil = Math.max(this.#readUntil, page.value?.readUntil ?? 0);
    this.#changed();
  }

  showEarlier(): Promise<void> {
    this.#log.wantEarlier();
    return this.run();
  }

  async say(text: string): Promise<Refusal | undefined> {
    const said = await site.call<{ message: ChatMessage }>("POST", this.#path, ownToken(), { text });
    if (!said.ok) return said.error;
    this.#receive({ type: "chat", game: this.#pairing, message: said.value.message });
    return undefined;
  }

  /** Tells the site that the opponent's messages have been read. If that fails, the next call tries again. */
  async markRead(): Promise<void> {
    const last = this.#log.state.messages.findLast(({ player }) => player !== me.guest?.id);
    const before = this.#readUntil;
    if (!last || last.at <= before) return;
    this.#readUntil = last.at;
    const marked = await site.call("PUT", `${this.#path}/read`, ownToken(), { message: last.id });
    if (!marked.ok && this.#readUntil === last.at) this.#readUntil = before;
  }

  #receive(push: ChatPush): void {
    this.#log.receive(push);
    this.#changed();
  }
}
