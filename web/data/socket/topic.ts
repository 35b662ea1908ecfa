import type { ClientMessage, ServerMessage } from "../../../engine/protocol/socket.ts";
import { SiteSocket } from "./site-socket.ts";

export type Follow = Omit<Extract<ClientMessage, { action: "follow" }>, "action">;

export interface TopicListener {
  /** Fetches all that the topic is about. Pushes can be lost, so this is called again and again. */
  reload(): void;
  received(message: ServerMessage): void;
}

/** The gateway closes a socket after 10 silent minutes. */
const HIDDEN_MS = 4 * 60_000;

/** Follows the lobby, a player's games or a championship: by pushes, and by reloading at an interval. */
export class Topic {
  readonly #socket: SiteSocket;
  readonly #listener: TopicListener;
  readonly #closing = new AbortController();
  readonly #timer: ReturnType<typeof setInterval>;
  #follow: Follow;
  #renewedAt = 0;

  constructor(origin: string, follow: Follow, intervalMs: number, listener: TopicListener) {
    this.#follow = follow;
    this.#listener = listener;
    this.#socket = new SiteSocket(origin, {
      opened: () => this.renew(),
      closed: () => {},
      received: (message) => {
        // In this order nothing falls between the two: it is either fetched or pushed.
        if (message.type === "following") listener.reload();
        else if (message.type) listener.received(message);
      },
    });
    const isDue = (): boolean => !document.hidden || Date.now() - this.#renewedAt >= HIDDEN_MS;
    this.#timer = setInterval(() => isDue() && this.renew(), intervalMs);
    const { signal } = this.#closing;
    document.addEventListener("visibilitychange", () => document.hidden || this.renew(), { signal });
    listener.reload();
  }

  renew(follow: Follow = this.#follow): void {
    this.#follow = follow;
    this.#renewedAt = Date.now();
    if (!this.#socket.send({ action: "follow", ...follow }, "following")) this.#listener.reload();
  }

  close(): void {
    this.#closing.abort();
    clearInterval(this.#timer);
    this.#socket.close();
  }
}
