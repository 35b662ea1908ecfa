import type { ReactiveControllerHost } from "lit";
import { isLive } from "../../../engine/match/terms.ts";
import type { GameCard, Lobby } from "../../../engine/protocol/cards.ts";
import { MAX_LIST_AGE_MS } from "../../../engine/protocol/list-cache.ts";
import { ok, type Result } from "../../../engine/result.ts";
import { fetchPages } from "../../data/api/pages.ts";
import { siteTime } from "../../data/api/site-time.ts";
import { lobbyFeed } from "../../data/lobby-feed.ts";
import { getWithOwnToken, ownToken } from "../../data/session.ts";
import { CardSet } from "../../data/socket/card-set.ts";
import { followTopic } from "../../data/socket/topic.ts";
import { settings, settingsChanges } from "../../data/storage/settings.ts";
import { whileConnected } from "../../ui/while-connected.ts";

/** A host's pings renew an offer without a push, so this must be well within the minute that an offer lasts. */
const RELOAD_MS = 20_000;

export type LobbyLists = Required<Pick<Lobby, "games" | "playing" | "online">> & {
  readonly hasMore: boolean;
};

/** The lobby at one moment, for the elements of a page that share one controller. */
export interface LobbyState {
  /** `undefined` until the site has answered. */
  readonly value: Result<LobbyLists> | undefined;
  readonly run: () => unknown;
  readonly showMore: () => unknown;
}

const cardsIn = ({ games, playing }: Lobby): GameCard[] => [...games, ...playing];
const isOffered = ({ offeredUntil = 0 }: GameCard): boolean => offeredUntil > siteTime();

/** Keeps the lobby up to date for as long as its element is on the page. */
export class LobbyController {
  readonly #host: ReactiveControllerHost;
  readonly #cards = new CardSet();
  #answer: Result<readonly Lobby[]> | undefined;
  #pagesWanted = 1;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(whileConnected((signal) => this.#follow(signal)));
  }

  get state(): LobbyState {
    return { value: this.#lists(), run: () => this.#load(), showMore: () => this.#showMore() };
  }

  #lists(): Result<LobbyLists> | undefined {
    if (!this.#answer?.ok) return this.#answer;
    const { all } = this.#cards;
    const offers = all.filter(isOffered);
    // The oldest live offer is on top, so that a new one never moves a live offer's button just before a press.
    const live = offers.filter(isLive).toSorted((a, b) => a.at - b.at);
    return ok({
      games: [...live, ...offers.filter((card) => !isLive(card))],
      online: this.#answer.value[0]?.online ?? [],
      hasMore: this.#answer.value.at(-1)?.cursor !== undefined,
      playing: all.filter(({ status }) => status === "playing"),
    });
  }

  #follow(signal: AbortSignal): void {
    // A hidden tab says nothing, since the player may be looking at another.
    const showOnline = (): boolean | undefined => (document.hidden ? undefined : settings().showOnline);
    const follow = () =>
      ({ topic: "lobby", social: true, token: ownToken(), showOnline: showOnline() }) as const;
    const renew = followTopic(follow, RELOAD_MS, signal, {
      maxAgeMs: MAX_LIST_AGE_MS,
      reload: () => {
        lobbyFeed.missed.notify();
        void this.#load();
      },
      received: (message) => {
        lobbyFeed.messages.notify(message);
        if (message.type === "card") this.#cards.pushed(message.card);
        this.#host.requestUpdate();
      },
    });
    settingsChanges.subscribe(() => renew(), signal);
  }

  #showMore(): Promise<void> {
    this.#pagesWanted = (this.#answer?.ok ? this.#answer.value.length : 0) + 1;
    return this.#load();
  }

  async #load(): Promise<void> {
    const [askedAt, wanted] = [performance.now(), this.#pagesWanted];
    const read = (path: string): Promise<Result<Lobby[]>> => fetchPages(getWithOwnToken<Lobby>, path, wanted);
    let pages = await read("lobby");
    // Each ping of its host moves an offer within the index, and a read can fall between the delete and the put.
    // The site ignores the parameter, which keeps an edge cache from giving the same answer again.
    if (pages.ok && this.#lacksAnOffer(pages.value)) pages = await read(`lobby?again=${Date.now()}`);
    if (wanted !== this.#pagesWanted) return;
    if (pages.ok) this.#cards.fetched(pages.value.flatMap(cardsIn), askedAt);
    this.#answer = pages;
    this.#host.requestUpdate();
  }

  #lacksAnOffer(pages: readonly Lobby[]): boolean {
    const fetched = new Set(pages.flatMap(({ games }) => games.map(({ id }) => id)));
    return this.#cards.all.some((card) => isOffered(card) && !fetched.has(card.id));
  }
}
