import { msg, str } from "@lit/localize";
import type { GameCard, MyGames } from "../../engine/protocol/cards.ts";
import type { Account } from "../../engine/protocol/players.ts";
import type { Result } from "../../engine/result.ts";
import { nameAt } from "../bots/words.ts";
import { backOffMs, pause } from "../net/back-off.ts";
import { CardSet } from "../net/card-set.ts";
import { fetchPages } from "../net/pages.ts";
import { UNREACHABLE } from "../net/site-api.ts";
import { Topic, type Follow } from "../net/topic.ts";
import { setDue } from "../shell/due.ts";
import { Followers } from "../shell/followers.ts";
import { notify } from "../shell/notifications.ts";
import { currentRoute, gamePath } from "../shell/routes.ts";
import { playSound } from "../shell/sounds.ts";
import { guestIn, NEW_GUEST, OWN_SLOT, renameGuest, type Guest } from "../storage/guests.ts";
import { hasOwnGame } from "../storage/own-games.ts";
import { announceGameChange } from "./game-changes.ts";
import { getWithOwnToken, site } from "./site.ts";

const RELOAD_MS = 4 * 60_000;

type PendingAction = "move" | "answer" | "rematch" | "seat" | "declined";

export const callFor = (want: PendingAction): string =>
  ({
    move: msg("Your turn"),
    answer: msg("An offer for you"),
    rematch: msg("Rematch offered"),
    seat: msg("Take your seat"),
    declined: msg("Challenge declined"),
  })[want];

/**
 * What a player has to do in a game: move, answer an offer, take the seat that is kept for them now that someone is
 * waiting, or see that their challenge was declined.
 */
export function wantOf(
  { id: game, status, seats, toMove, asked, reserved, declinedBy }: GameCard,
  player: string | undefined,
): PendingAction | undefined {
  if (toMove !== null && seats[toMove]?.player === player) return "move";
  if (asked.some((seat) => seats[seat]?.player === player)) return status === "over" ? "rematch" : "answer";
  // The game's page removes this browser's note of it once it has shown the news.
  if (declinedBy !== undefined) return hasOwnGame(gamePath(game)) ? "declined" : undefined;
  const seat = reserved?.findIndex(({ id }) => id === player) ?? -1;
  return status === "waiting" && seats[seat] === null && seats.some(Boolean) ? "seat" : undefined;
}

function ownGameOnPage(): string | undefined {
  const route = currentRoute();
  return route.page === "online" && route.slot === OWN_SLOT ? route.id : undefined;
}

/** This browser's own guest, on every page: their account, and their games that are unfinished or want something of them. */
class Me {
  /** Each is `undefined` until the site has answered. */
  account: Account | undefined;
  games: GameCard[] | undefined;
  isBanned = false;
  #isTokenRejected = false;
  readonly #followers = new Followers();
  /** Makes an element render again whenever any of this changes. */
  readonly followedBy = this.#followers.follow;
  #cards = new CardSet();
  #topic: Topic | undefined;
  /** The game on this page, which says for itself whose turn it is. */
  #open = ownGameOnPage();

  constructor() {
    addEventListener(NEW_GUEST, () => void this.#checkIn());
    addEventListener("popstate", () => this.#opened(ownGameOnPage()));
    void this.#checkIn();
  }

  get guest(): Guest | undefined {
    return guestIn(OWN_SLOT);
  }

  /** Whether the site knows no player of this browser. */
  get isUnknown(): boolean {
    return !this.guest || this.#isTokenRejected;
  }

  /** The games that wait for this player, but for the one on this page. */
  get due(): GameCard[] {
    return (this.games ?? []).filter(
      (card) => card.id !== this.#open && wantOf(card, this.account?.player.id),
    );
  }

  /** Games that have just ended, which the site's history may not have yet, and declined challenges, which it leaves out. */
  get ended(): GameCard[] {
    const isOwnChallenge = ({ declinedBy, seats }: GameCard): boolean =>
      declinedBy !== undefined && seats.some((seat) => seat?.player === this.account?.player.id);
    return this.#cards.all.filter((card) => card.ending !== undefined || isOwnChallenge(card));
  }

  /** Calls a route that answers with the account. */
  async change(method: string, path: string, body?: object): Promise<Result<Account>> {
    const { guest } = this;
    const account = await site.call<Account>(method, path, guest?.token, body);
    if (account.ok && guest?.id === this.guest?.id) {
      this.account = account.value;
      renameGuest(account.value.player);
      this.#changed();
    }
    return account;
  }

  get #follow(): Follow {
    return { topic: "me", token: this.guest?.token, except: this.#open };
  }

  #opened(game: string | undefined): void {
    if (game === this.#open) return;
    this.#open = game;
    this.#topic?.renew(this.#follow);
    this.#changed();
  }

  /** Renews the cookie, learns of a name that was changed elsewhere, and starts to follow the games. */
  async #checkIn(): Promise<void> {
    this.#topic?.close();
    this.#topic = this.account = this.games = undefined;
    this.isBanned = this.#isTokenRejected = false;
    this.#cards = new CardSet();
    const token = this.guest?.token;
    if (!token) return;
    for (let failures = 1; token === this.guest?.token && !this.#topic; failures += 1) {
      const account = await this.change("PUT", "me/cookie");
      if (account.ok && token === this.guest?.token) return this.#followGames();
      this.isBanned = !account.ok && account.error.code === "banned";
      this.#isTokenRejected = !account.ok && account.error.code === "unauthenticated";
      if (account.ok || account.error !== UNREACHABLE) return this.#changed();
      await pause(4 * backOffMs(failures));
    }
  }

  #followGames(): void {
    this.#topic ??= new Topic(site.origin, this.#follow, RELOAD_MS, {
      reload: async () => {
        const [cards, askedAt] = [this.#cards, performance.now()];
        const list = await fetchPages(getWithOwnToken<MyGames>, "me/games");
        if (!list.ok) return;
        this.#update(() =>
          cards.fetched(
            list.value.flatMap(({ games, rematches, declined }) => [...games, ...rematches, ...declined]),
            askedAt,
          ),
        );
      },
      received: (message) => message.type === "card" && this.#update(() => this.#cards.pushed(message.card)),
    });
  }

  #update(change: () => void): void {
    const player = this.account?.player.id;
    const before = this.games && this.due;
    change();
    const isMine = ({ seats, reserved }: GameCard): boolean =>
      seats.some((seat) => seat?.player === player) || reserved?.some(({ id }) => id === player) === true;
    this.games = this.#cards.all.filter(
      (card) => isMine(card) && (card.status !== "over" || wantOf(card, player)),
    );
    const open = this.#cards.all.find(({ id }) => id === this.#open);
    if (open) announceGameChange(open);
    const isNews = (card: GameCard): boolean => before?.every(({ id }) => id !== card.id) === true;
    for (const card of this.due.filter(isNews)) this.#alert(card);
    this.#changed();
  }

  #alert(card: GameCard): void {
    const player = this.account?.player.id;
    const others = card.seats
      .flatMap((seat, index) => {
        if (!seat) return index === card.declinedBy ? (card.reserved?.[index]?.name ?? []) : [];
        return seat.player === player ? [] : [nameAt(seat)];
      })
      .join(", ");
    playSound("yourTurn");
    notify(callFor(wantOf(card, player) ?? "move"), msg(str`Against ${others}`), gamePath(card.id));
  }

  #changed(): void {
    setDue(this.due.length);
    this.#followers.update();
  }
}

export const me = new Me();
