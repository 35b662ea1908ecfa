// Each player's unfinished games, in the order of the first character of their rank.
import { askedSeats } from "../../engine/match/offers.ts";
import { belongsTo, positionOf, seatOf, statusOf, type Match } from "../../engine/match/state.ts";
import { isLive } from "../../engine/match/terms.ts";
import type { StoredCard } from "../games/cards.ts";
import { latestFirst, LISTS, readCards, sortable } from "../stores/lists.ts";
import type { ListPage } from "../stores/pages.ts";
import type { ListEntry, ViewStore } from "../stores/view-store.ts";

const GROUPS = {
  /** They wait for the player's move or answer, the longest waiting first. */
  due: "1",
  /** A seat is kept for the player, the latest first. */
  invited: "2",
  /** The other games in progress. */
  playing: "3",
  /** They wait for other players. */
  waiting: "4",
  /** A player can have hundreds of fixtures that have not begun, so they come last. In these, the opponent is seated. */
  fixtureWithOpponent: "5",
  fixture: "6",
  /**
   * Live games in which everyone has had a turn. Moving two rows of the index at each turn would be most of a game's
   * writes, so they stay here, and a reader sorts them into `due` and `playing` by their cards.
   */
  unsorted: "7",
} as const;

/** It limits the cards that one request reads. A player's older live games come last, whoever is to move. */
export const MAX_SORTED = 200;

export function rankAmongUnfinished(match: Match, player: string): string | undefined {
  if (!belongsTo(match, player)) return undefined;
  const { created, seats, steps } = match;
  const seat = seatOf(match, player);
  const isAsked = seat !== undefined && askedSeats(match).includes(seat);
  switch (statusOf(match)) {
    case "playing":
      if (isLive(created) && steps.at(-1)?.turns.every(Boolean))
        return GROUPS.unsorted + latestFirst(created.at);
      return isAsked || positionOf(match)?.toMove === seat
        ? GROUPS.due + sortable(match.positionAt)
        : GROUPS.playing + latestFirst(created.at);
    case "waiting":
      if (created.championship) {
        return seat === undefined && seats.length > 0
          ? GROUPS.fixtureWithOpponent + latestFirst(match.at)
          : GROUPS.fixture + latestFirst(created.at);
      }
      return seat === undefined
        ? GROUPS.invited + latestFirst(match.at)
        : GROUPS.waiting + latestFirst(created.at);
    case "over":
      return undefined;
  }
}

/** The rank that an unsorted entry stands for. */
function sortedRank({ key, rank }: ListEntry, card: StoredCard | undefined, player: string): string {
  const isDue =
    card && [card.toMove, ...card.asked].some((seat) => card.seats[seat ?? -1]?.player === player);
  return isDue ? `${GROUPS.due}${sortable(card.at)}-${key}` : GROUPS.playing + rank.slice(1);
}

/** A page of cards. `start` is the `next` of the previous page, and empty if that was the last. */
export async function readUnfinished(
  views: ViewStore,
  player: string,
  size: number,
  start: string = GROUPS.due,
): Promise<ListPage<StoredCard>> {
  if (start === "") return { entries: [] };
  const list = LISTS.unfinished(player);
  const limit = size + 1 + MAX_SORTED;
  const stored = await views.list(list, { from: start, limit });
  // Usually that was the whole list.
  const unsorted =
    start <= GROUPS.unsorted && stored.length < limit
      ? stored.filter(({ rank }) => rank >= GROUPS.unsorted).slice(0, MAX_SORTED)
      : await views.list(list, { from: GROUPS.unsorted, limit: MAX_SORTED });
  const cards = new Map((await readCards<StoredCard>(views, unsorted)).map((card) => [card.id, card]));

  const sorted = unsorted.map((entry) => ({
    ...entry,
    rank: sortedRank(entry, cards.get(entry.key), player),
  }));
  // An entry that is moving within the index can be read twice.
  const entries = [...new Map([...stored, ...sorted].map((entry) => [entry.key, entry])).values()]
    .filter(({ rank }) => rank >= start)
    .toSorted((a, b) => (a.rank < b.rank ? -1 : 1));
  const page = entries.slice(0, size);
  const unread = page.filter(({ key }) => !cards.has(key));
  for (const card of await readCards<StoredCard>(views, unread)) cards.set(card.id, card);
  return { entries: page.flatMap(({ key }) => cards.get(key) ?? []), next: entries[size]?.rank };
}
