import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { GameCard, Lobby } from "../../engine/protocol/cards.ts";
import { ok, type Result } from "../../engine/result.ts";
import { CardSet } from "../net/card-set.ts";
import { siteTime } from "../net/site-time.ts";
import { Topic } from "../net/topic.ts";
import { site } from "../sources/site.ts";

/** A host who is still there is not pushed, so this must be well within the minute that an offer lasts. */
const RELOAD_MS = 20_000;

export type LobbyLists = Pick<Lobby, "games" | "playing">;

const isOffered = ({ offeredUntil = 0 }: GameCard): boolean => offeredUntil > siteTime();

/** Keeps the lobby up to date for as long as its element is on the page. */
export class LobbyController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #cards = new CardSet();
  #topic: Topic | undefined;
  #answer: Result<unknown> | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  /** `undefined` until the site has answered. */
  get lists(): Result<LobbyLists> | undefined {
    if (!this.#answer?.ok) return this.#answer;
    const { all } = this.#cards;
    // The oldest offer is on top, so that a new one never moves a button that someone is about to press.
    return ok({
      games: all.filter(isOffered).toSorted((a, b) => a.at - b.at),
      playing: all.filter(({ status }) => status === "playing"),
    });
  }

  hostConnected(): void {
    this.#topic = new Topic(site.origin, { topic: "lobby" }, RELOAD_MS, {
      reload: () => void this.reload(),
      received: (message) => {
        if (message.type === "card") this.#cards.pushed(message.card);
        this.#host.requestUpdate();
      },
    });
  }

  hostDisconnected(): void {
    this.#topic?.close();
  }

  async reload(): Promise<void> {
    const askedAt = performance.now();
    let lobby = await site.get<Lobby>("lobby");
    // Each ping of its host moves an offer within the index, and a read can fall between the delete and the put.
    if (lobby.ok && this.#lacksAnOffer(lobby.value)) lobby = await site.get<Lobby>("lobby");
    if (lobby.ok) this.#cards.fetched([...lobby.value.games, ...lobby.value.playing], askedAt);
    this.#answer = lobby;
    this.#host.requestUpdate();
  }

  #lacksAnOffer({ games }: Lobby): boolean {
    return this.#cards.all.some((card) => isOffered(card) && !games.some(({ id }) => id === card.id));
  }
}
