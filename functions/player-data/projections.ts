// The index of every game and championship whose stream mentions a player. The site's lists would not do: they leave
// out aborted games, seats that were given up, and entries that were withdrawn.
import { everyoneIn } from "../../engine/championship/state.ts";
import { itemAt } from "../../engine/lists.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import type { ChampionshipStream } from "../championships/championship.ts";
import { parseStreamId, streamIdOf } from "../event-store/stream-id.ts";
import { participantsOf, type Game } from "../games/game.ts";
import type { Services } from "../services.ts";
import { sortable } from "../stores/lists.ts";
import { readParts, type ListPage, type PartsRequest } from "../stores/pages.ts";
import { putAll, type RowKey, type ViewStore } from "../stores/view-store.ts";
import type { Projection } from "../subscriptions/project.ts";
import type { Subscriber } from "../subscriptions/subscription.ts";

type Kind = "game" | "championship";

const indexRow = (player: string, kind: Kind, createdAt: number, id: string): RowKey => ({
  key: streamIdOf("player", player),
  part: `${kind}#${sortable(createdAt)}-${id}`,
});

type GameLog = Pick<Game, "id" | "version" | "creator" | "events">;

const mentionedIn = (game: GameLog): string[] => [
  ...new Set([...(game.creator === undefined ? [] : [game.creator]), ...participantsOf(game)]),
];

/** Writes the rows of the players that `indexed` does not mention. */
function putGameRows(views: ViewStore, game: GameLog, indexed?: GameLog): Promise<void> {
  const known = indexed ? mentionedIn(indexed) : [];
  const createdAt = itemAt(game.events, 0).at;
  const rows = mentionedIn(game)
    .filter((player) => !known.includes(player))
    .map((player) => ({ seq: game.version, ...indexRow(player, "game", createdAt, game.id) }));
  return putAll(views, rows);
}

/**
 * These rows never change, so a process writes each only once. `project` would write them all again whenever
 * another process has handled the move before.
 */
export const indexGame: Subscriber<Game> = (game, { services, lastHandled }) =>
  putGameRows(services.views, game, lastHandled);

/** Writes the same rows from the stored events. It replays no moves, which would take most of the time. */
export async function indexStoredGame({ events: store, views }: Services, id: string): Promise<void> {
  const commits = await store.readAfter<GameEvent>(id, 0);
  const events = commits.flatMap((commit) => commit.events);
  await putGameRows(views, { id, version: events.length, creator: commits[0]?.player, events });
}

export const championshipIndex: Projection<ChampionshipStream> = ({ id, state }) =>
  everyoneIn(state).map((player) => indexRow(player, "championship", state.opened.at, parseStreamId(id).id));

interface IndexEntry {
  readonly id: string;
  /** The `start` of a page that begins with this entry. */
  readonly start: string;
}

/** A page of a player's games or championships, in the order of their creation. */
export async function readIndex(
  views: ViewStore,
  player: string,
  kind: Kind,
  page: PartsRequest,
): Promise<ListPage<IndexEntry>> {
  const { entries, next } = await readParts(views, streamIdOf("player", player), `${kind}#`, page);
  return {
    entries: entries.map(({ part }) => ({ id: part.slice(part.indexOf("-") + 1), start: part })),
    next,
  };
}
