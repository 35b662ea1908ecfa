// Turns stored cards into those that are sent. Names, ratings and championships change apart from a game, so they
// are looked up here.
import { itemAt } from "../../engine/lists.ts";
import type { ChampionshipCard, GameCard } from "../../engine/protocol/cards.ts";
import { UNRATED, type GameRatings } from "../../engine/protocol/players.ts";
import type { ServerMessage } from "../../engine/protocol/socket.ts";
import type { RatingSnapshot } from "../../engine/ratings/rated-player.ts";
import { ratingIdOf } from "../../engine/ratings/skill.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import { loadNames, type NameLookup } from "../players/names.ts";
import { currentRatingKey, ratingChangesKey } from "../ratings/rows.ts";
import type { Services } from "../services.ts";
import { cardKey } from "../stores/lists.ts";
import type { RowKey, ViewStore } from "../stores/view-store.ts";
import { playersOnCard, type StoredCard } from "../games/cards.ts";
import { unpackPosition } from "../games/packed-position.ts";
import { namedSeats } from "../games/seats.ts";

export interface CardPage {
  readonly cards: GameCard[];
  /** Where the next page starts, in each list that this one was read from. */
  readonly next: readonly (string | undefined)[];
}

type RowLookup = <Data>(key: RowKey | undefined) => Data | undefined;

/** The rows that complete a card. */
const relatedKeys = ({ id, game, seats, reserved, rated, ending, championship }: StoredCard) => ({
  ratings: seats.map((seat, index) => {
    const player = seat ? ratingIdOf({ player: "", ...seat }) : reserved?.[index];
    return player === undefined ? undefined : currentRatingKey(game, player);
  }),
  changes: rated && ending ? ratingChangesKey(id) : undefined,
  championship: championship ? cardKey(streamIdOf("championship", championship)) : undefined,
});

/** One read for all the cards. */
async function loadRelatedRows(views: ViewStore, cards: readonly StoredCard[]): Promise<RowLookup> {
  const idOf = ({ key, part }: RowKey): string => `${key} ${part}`;
  const keys = cards.flatMap((card) => Object.values(relatedKeys(card)).flat()).filter((key) => !!key);
  const rows = await views.get([...new Map(keys.map((key) => [idOf(key), key])).values()]);
  const found = new Map(rows.map((row) => [idOf(row), row.data]));
  return <Data>(key: RowKey | undefined) => key && (found.get(idOf(key)) as Data | undefined);
}

function servedCard(stored: StoredCard, nameOf: NameLookup, rowAt: RowLookup): GameCard {
  const { seats, reserved, packedPosition, ...card } = stored;
  const keys = relatedKeys(stored);
  const championship = rowAt<ChampionshipCard>(keys.championship);
  const currentRatings = keys.ratings.map(
    (key) => rowAt<RatingSnapshot>(key)?.rating ?? (key && card.rated ? UNRATED : null),
  );
  return {
    ...card,
    ...(packedPosition && { position: unpackPosition(packedPosition) }),
    seats: namedSeats(seats, nameOf),
    reserved: reserved?.map(nameOf),
    ratings: rowAt<GameRatings["seats"]>(keys.changes) ?? currentRatings,
    championshipName: championship?.isHidden ? undefined : championship?.name,
  };
}

/** A caller that has read the players already gives their `names`. */
export async function servedCards(
  { players, views }: Services,
  cards: readonly StoredCard[],
  names?: NameLookup,
): Promise<GameCard[]> {
  const [nameOf, rowAt] = await Promise.all([
    names ?? loadNames(players, cards.flatMap(playersOnCard)),
    loadRelatedRows(views, cards),
  ]);
  return cards.map((card) => servedCard(card, nameOf, rowAt));
}

export async function cardMessage(services: Services, card: StoredCard): Promise<ServerMessage> {
  return { type: "card", card: itemAt(await servedCards(services, [card]), 0) };
}
