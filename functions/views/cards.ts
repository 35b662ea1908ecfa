// Reads lists of games: one query for the ids, one batch for their cards, and one for the names.
import { countOf, itemAt, range } from "../../engine/lists.ts";
import { MINUTE } from "../../engine/match/clock.ts";
import { isLive } from "../../engine/match/terms.ts";
import type { GameCard, GameList } from "../../engine/protocol/cards.ts";
import type { ServerMessage } from "../../engine/protocol/socket.ts";
import { namerFor, namerOf, type Namer } from "../players/names.ts";
import type { Services } from "../services.ts";
import type { Listed, Range, ViewStore } from "../stores/view-store.ts";
import type { StoredCard } from "./game-rows.ts";
import { cardKey, LISTS, sortable } from "./lists.ts";
import { namedSeats, peopleIn } from "./seats.ts";

const SHOWN = { offers: 50, playing: 20, unfinished: 100, page: 12 } as const;

/** Far more are read than shown, so that one player's many offers leave room for the others'. */
const OFFERS_READ = 4 * SHOWN.offers;

/** A live game in which nobody has moved for this long is not worth watching. */
const ABANDONED_MS = 30 * MINUTE;

/** The cards behind a list's entries, in their order. */
export async function cardsBehind<Card = StoredCard>(
  views: ViewStore,
  entries: readonly Listed[],
): Promise<Card[]> {
  // An entry that is moving within the index can be met twice.
  const subjects = [...new Set(entries.map(({ key }) => key))];
  const rows = await views.get<Card>(subjects.map(cardKey));
  const cards = new Map(rows.map(({ key, data }) => [key, data]));
  return subjects.flatMap((subject) => cards.get(subject) ?? []);
}

const idsIn = ({ seats, reserved = [] }: StoredCard): string[] => [...peopleIn(seats), ...reserved];

const named = ({ seats, reserved, ...card }: StoredCard, nameOf: Namer): GameCard => ({
  ...card,
  seats: namedSeats(seats, nameOf),
  reserved: reserved?.map(nameOf),
});

async function allNamed({ players }: Services, cards: readonly StoredCard[]): Promise<GameCard[]> {
  const nameOf = await namerFor(players, cards.flatMap(idsIn));
  return cards.map((card) => named(card, nameOf));
}

export async function cardMessage({ players }: Services, card: StoredCard): Promise<ServerMessage> {
  return { type: "card", card: named(card, await namerFor(players, idsIn(card))) };
}

// The index lags and the cards do not, so these lists also ask each card whether it still belongs.

export async function offers({ views, players, now }: Services): Promise<GameCard[]> {
  const entries = await views.list(LISTS.lobby, { from: sortable(now() + 1), limit: OFFERS_READ });
  const until = new Map(entries.map(({ key, rank }) => [key, Number(rank)]));
  const cards = await cardsBehind(views, entries);
  const found = await players.find(cards.flatMap(idsIn));
  const open = cards.filter(
    (card) => card.offeredUntil !== undefined && !idsIn(card).some((id) => found.get(id)?.banned),
  );
  return fairShare(open).map((card) => named({ ...card, offeredUntil: until.get(card.id) }, namerOf(found)));
}

/** As many as are shown: everyone's first offer before anyone's second. They keep their order. */
function fairShare(cards: readonly StoredCard[]): StoredCard[] {
  const hosts = cards.map((card) => idsIn(card)[0]);
  const rounds = hosts.map((host, index) => countOf(hosts.slice(0, index), host));
  const shown = range(cards.length)
    .toSorted((a, b) => itemAt(rounds, a) - itemAt(rounds, b))
    .slice(0, SHOWN.offers);
  return cards.filter((_, index) => shown.includes(index));
}

export async function gamesInProgress(services: Services): Promise<GameCard[]> {
  const { views, now } = services;
  const cards = await cardsBehind(
    views,
    await views.list(LISTS.playing, { descending: true, limit: SHOWN.playing }),
  );
  const isGoingOn = (card: StoredCard): boolean =>
    card.status === "playing" && (!isLive(card) || now() - card.at < ABANDONED_MS);
  return allNamed(services, cards.filter(isGoingOn));
}

/** Those that wait for the player's move come first, the longest waiting on top. */
export async function unfinishedGames(services: Services, player: string): Promise<GameCard[]> {
  const { views } = services;
  const entries = await views.list(LISTS.unfinished(player), { descending: true, limit: SHOWN.unfinished });
  const cards = (await cardsBehind(views, entries)).filter(
    (card) => card.status !== "over" && idsIn(card).includes(player),
  );
  const isDue = ({ seats, toMove }: StoredCard): boolean =>
    toMove !== null && seats[toMove]?.player === player;
  const due = cards.filter(isDue).toSorted((a, b) => a.at - b.at);
  return allNamed(services, [...due, ...cards.filter((card) => !isDue(card))]);
}

/** One page of finished games, newest first. A cursor is the rank at which the next page starts. */
export async function finishedGames(
  services: Services,
  list: string,
  { from, to }: Range,
): Promise<GameList> {
  if (from !== undefined && to !== undefined && to < from) return { games: [] };
  const entries = await services.views.list(list, { from, to, descending: true, limit: SHOWN.page + 1 });
  const cards = await cardsBehind(services.views, entries.slice(0, SHOWN.page));
  return { games: await allNamed(services, cards), cursor: entries[SHOWN.page]?.rank };
}
