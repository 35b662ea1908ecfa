import { hasResult } from "../games/cards.ts";
import type { Game } from "../games/game.ts";
import { peopleIn, seatsOf } from "../games/seats.ts";
import { listRow, LISTS, sortable } from "../stores/lists.ts";
import type { Projection } from "../subscriptions/project.ts";

/** Each player's history, and the public archive. That has a list for each filter, so that no read has to filter. */
export const archiveLists: Projection<Game> = ({ id, match }) => {
  if (!hasResult(match)) return [];
  const players = peopleIn(seatsOf(match));
  const publicLists = [undefined, ...players].flatMap((player) => [
    LISTS.archive(undefined, player),
    LISTS.archive(match.created.game, player),
  ]);
  const lists = [...players.map(LISTS.history), ...(match.created.private ? [] : publicLists)];
  return lists.map((list) => listRow(id, list, `${sortable(match.positionAt)}-${id}`));
};
