import { MINUTE } from "../../engine/match/clock.ts";
import { belongsTo, statusOf } from "../../engine/match/state.ts";
import { isInLobby, lobbyLifetimeMs } from "../games/cards.ts";
import { participantsOf, type Game } from "../games/game.ts";
import { listRow, LISTS, sortable } from "../stores/lists.ts";
import type { Projection } from "../subscriptions/project.ts";

/** The games that wait for players in the lobby. */
export const lobbyList: Projection<Game> = ({ id, match }) => {
  if (!match.created.listed) return [];
  return [listRow(id, LISTS.lobby, isInLobby(match) && sortable(match.at + lobbyLifetimeMs(match)))];
};

/** The public games that are being played. */
export const playingList: Projection<Game> = ({ id, match }) => {
  const startedAt = match.steps[0]?.event.at;
  if (startedAt === undefined || match.created.private) return [];
  // Rounded, so that most moves do not change the row.
  const activeAt = match.positionAt - (match.positionAt % (10 * MINUTE));
  return [
    listRow(id, LISTS.playing, statusOf(match) === "playing" && sortable(activeAt) + sortable(startedAt)),
  ];
};

/** Each player's unfinished games. */
export const unfinishedLists: Projection<Game> = (game) => {
  const { id, match } = game;
  const status = statusOf(match);
  const rank = `${Number(status === "playing")}${sortable(match.created.at)}`;
  return participantsOf(game).map((player) =>
    listRow(id, LISTS.unfinished(player), status !== "over" && belongsTo(match, player) && rank),
  );
};
