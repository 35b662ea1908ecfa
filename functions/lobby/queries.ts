// Reads the lists of unfinished games. The index lags and the cards do not, so each list checks its cards again.
import { countOf, itemAt, range } from "../../engine/lists.ts";
import { MINUTE } from "../../engine/match/clock.ts";
import { isLive } from "../../engine/match/terms.ts";
import type { GameCard } from "../../engine/protocol/cards.ts";
import { namedCard, namedCards, playersOnCard, type StoredCard } from "../games/cards.ts";
import { nameLookup } from "../players/names.ts";
import type { Services } from "../services.ts";
import { LISTS, readCards, sortable } from "../stores/lists.ts";

const SHOWN = { waiting: 50, playing: 20, unfinished: 100 } as const;

/** Far more are read than shown, so that one player's many games leave room for the others'. */
const WAITING_GAMES_READ = 4 * SHOWN.waiting;

/** A live game in which nobody has moved for this long is not worth watching. */
const ABANDONED_MS = 30 * MINUTE;

export async function waitingGames({ views, players, now }: Services): Promise<GameCard[]> {
  const entries = await views.list(LISTS.lobby, { from: sortable(now() + 1), limit: WAITING_GAMES_READ });
  const until = new Map(entries.map(({ key, rank }) => [key, Number(rank)]));
  const cards = await readCards<StoredCard>(views, entries);
  const found = await players.find(cards.flatMap(playersOnCard));
  const open = cards.filter(
    (card) => card.offeredUntil !== undefined && !playersOnCard(card).some((id) => found.get(id)?.banned),
  );
  return limitFairly(open).map((card) =>
    namedCard({ ...card, offeredUntil: until.get(card.id) }, nameLookup(found)),
  );
}

/** Picks the games to show: everyone's first before anyone's second. They keep their order. */
function limitFairly(cards: readonly StoredCard[]): StoredCard[] {
  const hosts = cards.map((card) => playersOnCard(card)[0]);
  const earlierGames = hosts.map((host, index) => countOf(hosts.slice(0, index), host));
  const shown = range(cards.length)
    .toSorted((a, b) => itemAt(earlierGames, a) - itemAt(earlierGames, b))
    .slice(0, SHOWN.waiting);
  return cards.filter((_, index) => shown.includes(index));
}

export async function gamesInProgress(services: Services): Promise<GameCard[]> {
  const { views, now } = services;
  const entries = await views.list(LISTS.playing, { descending: true, limit: SHOWN.playing });
  const isActive = (card: StoredCard): boolean =>
    card.status === "playing" && (!isLive(card) || now() - card.at < ABANDONED_MS);
  return namedCards(services, (await readCards<StoredCard>(views, entries)).filter(isActive));
}

/** Those that wait for the player's move come first, the longest waiting on top. */
export async function unfinishedGames(services: Services, player: string): Promise<GameCard[]> {
  const { views } = services;
  const entries = await views.list(LISTS.unfinished(player), { descending: true, limit: SHOWN.unfinished });
  const cards = (await readCards<StoredCard>(views, entries)).filter(
    (card) => card.status !== "over" && playersOnCard(card).includes(player),
  );
  const isOwnTurn = ({ seats, toMove }: StoredCard): boolean =>
    toMove !== null && seats[toMove]?.player === player;
  const waiting = cards.filter(isOwnTurn).toSorted((a, b) => a.at - b.at);
  return namedCards(services, [...waiting, ...cards.filter((card) => !isOwnTurn(card))]);
}
