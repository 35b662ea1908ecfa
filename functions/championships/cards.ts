// A championship as lists show it.
import { championsOf } from "../../engine/championship/standings.ts";
import type { Championship } from "../../engine/championship/state.ts";
import type { ChampionshipCard, ListedChampionship } from "../../engine/protocol/cards.ts";
import { nameLookup } from "../players/names.ts";
import type { Services } from "../services.ts";
import { readCards } from "../stores/lists.ts";
import type { ListEntry, ViewStore } from "../stores/view-store.ts";
import { championshipCardOf } from "./responses.ts";

/** Views hold ids, and the names are added when a card is served. */
export type StoredChampionshipCard = ChampionshipCard & {
  readonly organiser: string;
  readonly champions: readonly string[];
};

export const storedCardOf = (id: string, state: Championship): StoredChampionshipCard => ({
  ...championshipCardOf(id, state),
  organiser: state.opened.organiser,
  champions: championsOf(state),
});

/** After an upgrade, a card is left out until it has been rebuilt. */
export async function readStoredCards(
  views: ViewStore,
  entries: readonly ListEntry[],
): Promise<StoredChampionshipCard[]> {
  return (await readCards<StoredChampionshipCard>(views, entries)).filter(
    (card) => card.champions !== undefined,
  );
}

/** Adds the names. `isWanted` may leave a card out. */
export async function servedChampionships(
  { players }: Services,
  cards: readonly StoredChampionshipCard[],
  isWanted: (card: StoredChampionshipCard, isOrganiserBanned: boolean) => boolean = () => true,
): Promise<ListedChampionship[]> {
  const records = await players.find(cards.flatMap(({ organiser, champions }) => [organiser, ...champions]));
  const nameOf = nameLookup(records);
  return cards
    .filter((card) => isWanted(card, records.get(card.organiser)?.banned === true))
    .map((card) => ({ ...card, organiser: nameOf(card.organiser), champions: card.champions.map(nameOf) }));
}
