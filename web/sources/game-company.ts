import { isVoid, statusOf, type Match } from "../../engine/match/state.ts";
import type { ChatMessage } from "../../engine/protocol/chat.ts";
import type { GameSummary } from "../../engine/protocol/http.ts";
import type { GameRatings } from "../../engine/protocol/players.ts";
import type { Result } from "../../engine/result.ts";
import { backOffMs, pause } from "../net/back-off.ts";
import type { SocialNews } from "../net/live-log.ts";
import { UNREACHABLE } from "../net/site-api.ts";
import { site } from "./site.ts";
import type { Company } from "./source.ts";

/** A result is counted by a reactor, a moment after the game. About a minute of tries. */
const RATING_TRIES = 12;
/** The chat is fetched when a socket opens. Where none does, it waits no longer than this. */
const SOCKET_MS = 1500;

/** Keeps what surrounds one game on the site: who is there, the chat, the ratings, and at last the secret. */
export class GameCompany {
  state: Company = { messages: [] };
  secret: string | undefined;
  readonly #game: string;
  readonly #changed: () => void;
  readonly #closed: AbortSignal;
  #token: string | undefined;
  #chatTimer: ReturnType<typeof setTimeout> | undefined;
  /** What each depended on when it was last asked for. */
  readonly #asked = { chat: "", ratings: "", secret: "" };
  /** What has been pushed since the chat was last asked for. */
  #pushed: ChatMessage[] = [];

  constructor(game: string, changed: () => void, closed: AbortSignal) {
    this.#game = game;
    this.#changed = changed;
    this.#closed = closed;
  }

  /** Takes in the game as it now stands, and the token of this screen's player if they are part of it. */
  follow(match: Match, token: string | undefined, awaitsSocket: boolean): void {
    const isOver = statusOf(match) === "over";
    this.#token = token;
    if (this.#isNew("chat", [isOver, token])) {
      clearTimeout(this.#chatTimer);
      if (awaitsSocket)
        this.#chatTimer = setTimeout(() => this.#closed.aborted || this.reloadChat(), SOCKET_MS);
      else this.reloadChat();
    }
    if (isOver && !match.cancelled && this.#isNew("secret", [isOver])) void this.#loadSecret();
    if (match.created.rated && this.#isNew("ratings", [isOver, ...match.seats.map(({ player }) => player)])) {
      void this.#loadRatings(isOver && !isVoid(match));
    }
  }

  take(news: SocialNews): void {
    if (news.type === "chat") return this.#add(news.message);
    if (JSON.stringify(news.present) !== JSON.stringify(this.state.present))
      this.#set({ present: news.present });
  }

  reloadChat(): void {
    clearTimeout(this.#chatTimer);
    const pushed: ChatMessage[] = (this.#pushed = []);
    void site.get<{ messages: ChatMessage[] }>(`games/${this.#game}/chat`, this.#token).then((chat) => {
      if (chat.ok && pushed === this.#pushed) this.#set({ messages: merged(chat.value.messages, pushed) });
    });
  }

  async say(token: string, text: string): Promise<Result<unknown>> {
    const said = await site.call<{ message: ChatMessage }>("POST", `games/${this.#game}/chat`, token, {
      text,
    });
    if (said.ok) this.#add(said.value.message);
    return said;
  }

  #add(message: ChatMessage): void {
    this.#pushed.push(message);
    this.#set({ messages: merged(this.state.messages, [message]) });
  }

  #isNew(what: "chat" | "ratings" | "secret", causes: unknown[]): boolean {
    const before = this.#asked[what];
    return (this.#asked[what] = String(causes)) !== before;
  }

  async #loadRatings(awaitsChange: boolean): Promise<void> {
    const asked = this.#asked.ratings;
    for (let tries = 0; tries < RATING_TRIES && !this.#closed.aborted; tries += 1) {
      const ratings = await site.get<GameRatings>(`games/${this.#game}/ratings`);
      if (asked !== this.#asked.ratings) return;
      if (ratings.ok) this.#set({ ratings: ratings.value.seats });
      if (ratings.ok && (!awaitsChange || ratings.value.seats[0]?.change !== undefined)) return;
      await pause(backOffMs(tries));
    }
  }

  async #loadSecret(): Promise<void> {
    for (let tries = 0; !this.#closed.aborted; tries += 1) {
      const summary = await site.get<GameSummary>(`games/${this.#game}`);
      if (summary.ok) this.secret = summary.value.secret;
      if (summary.ok || summary.error !== UNREACHABLE) return this.#changed();
      await pause(backOffMs(tries));
    }
  }

  #set(change: Partial<Company>): void {
    this.state = { ...this.state, ...change };
    this.#changed();
  }
}

const merged = (some: readonly ChatMessage[], more: readonly ChatMessage[]): ChatMessage[] =>
  [...new Map([...some, ...more].map((message) => [message.id, message])).values()].toSorted(
    (a, b) => a.at - b.at,
  );
