import type { ClientMessage, ServerMessage } from "../../../engine/protocol/socket.ts";
import { site } from "../site.ts";
import { SiteSocket } from "./site-socket.ts";

type Follow = Omit<Extract<ClientMessage, { action: "follow" }>, "action">;

/** What the site has answered to a `follow`. */
export interface Subscribed {
  readonly isNewSocket: boolean;
  /** Only some pushes are sent. */
  readonly isCrowded: boolean;
}

interface TopicListener {
  /** Fetches all that the topic is about. Pushes can be lost, so this is called again and again. */
  reload(subscribed?: Subscribed): void;
  received(message: ServerMessage): void;
  /** For a topic whose fetches can be this old. It is reloaded once more, this long after each new socket has subscribed. */
  readonly maxAgeMs?: number;
}

/**
 * Subscribes again, and then reloads. A caller that knows what it has missed gives `catchUp`, which is called in
 * place of the reload if the socket is open.
 */
export type RenewTopic = (catchUp?: () => unknown) => void;

/** The gateway closes a socket after 10 silent minutes. */
const HIDDEN_MS = 4 * 60_000;

/**
 * Follows the lobby, a player's games or a championship until the signal aborts: by pushes, and by reloading at an
 * interval. Returns the function to call when `follow` has changed.
 */
export function followTopic(
  follow: () => Follow,
  intervalMs: number,
  signal: AbortSignal,
  listener: TopicListener,
): RenewTopic {
  let renewedAt = 0;
  let isNewSocket = false;
  let secondReload: ReturnType<typeof setTimeout> | undefined;
  /** One for each answer that is awaited. Any further answer leads to a reload. */
  let catchUps: (() => unknown)[] = [];
  const socket = new SiteSocket(site.origin, {
    opened: () => {
      isNewSocket = true;
      renew();
    },
    closed: () => {},
    received: (message) => {
      if (message.type === "following") (catchUps.shift() ?? (() => subscribed(message.crowded === true)))();
      else if (message.type) listener.received(message);
    },
  });

  /** A fetch misses no change if what it reads is from after subscribing. */
  function subscribed(isCrowded: boolean): void {
    listener.reload({ isNewSocket, isCrowded });
    if (!isNewSocket) return;
    isNewSocket = false;
    if (listener.maxAgeMs === undefined) return;
    clearTimeout(secondReload);
    secondReload = setTimeout(() => listener.reload(), listener.maxAgeMs);
  }

  function renew(catchUp?: () => unknown): void {
    catchUps = catchUp ? [...catchUps, catchUp] : [];
    renewedAt = Date.now();
    if (!socket.send({ action: "follow", ...follow() }, "following")) listener.reload();
  }

  const isDue = (): boolean => !document.hidden || Date.now() - renewedAt >= HIDDEN_MS;
  const timer = setInterval(() => isDue() && renew(), intervalMs);
  document.addEventListener("visibilitychange", () => document.hidden || renew(), { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    clearTimeout(secondReload);
    socket.close();
  });
  listener.reload();
  return renew;
}
