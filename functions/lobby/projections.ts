import { MINUTE } from "../../engine/match/clock.ts";
import { askedSeats } from "../../engine/match/offers.ts";
import { belongsTo, positionOf, seatOf, statusOf, type Match } from "../../engine/match/state.ts";
import { isLive } from "../../engine/match/terms.ts";
import { declinedBy, isInLobby, offeredUntil } from "../games/cards.ts";
import { participantsOf, type Game } from "../games/game.ts";
import { entryKey, latestFirst, listRow, LISTS, sortable } from "../stores/lists.ts";
import type { Projection } from "../subscriptions/project.ts";
import { offerRank } from "./offers.ts";

/** The games that wait for players in the lobby. */
export const lobbyList: Projection<Game> = (game) => {
  const { id, match } = game;
  if (!match.created.listed) return [];
  return [listRow(id, LISTS.lobby, isInLobby(match) && offerRank(game, offeredUntil(game)))];
};

/** The time of a game's last move is rounded down to this, so that most moves do not change its row. */
export const ACTIVITY_STEP_MS = 10 * MINUTE;

/** The public games that are being played. */
export const playingList: Projection<Game> = ({ id, match }) => {
  const startedAt = match.steps[0]?.event.at;
  if (startedAt === undefined || match.created.private) return [];
  const activeAt = match.positionAt - (match.positionAt % ACTIVITY_STEP_MS);
  const list = isLive(match.created) ? LISTS.playing : LISTS.playingInDays;
  const rank = `${sortable(activeAt)}${sortable(startedAt)}-${id}`;
  return [{ ...entryKey(id, LISTS.playing), ...(statusOf(match) === "playing" && { list, rank }) }];
};

/**
 * Each player's unfinished games, in this order:
 * 1. those that wait for their move or answer, the longest waiting first
 * 2. invitations, the latest first: a seat that is kept for them, or a finished game with an offer of a rematch
 * 3. their other games in progress
 * 4. those that wait for other players
 */
export const unfinishedLists: Projection<Game> = (game) =>
  participantsOf(game).map((player) => {
    const rank = rankAmongUnfinished(game.match, player);
    return listRow(game.id, LISTS.unfinished(player), rank && `${rank}-${game.id}`);
  });

function rankAmongUnfinished(match: Match, player: string): string | undefined {
  if (!belongsTo(match, player)) return undefined;
  const { created, seats } = match;
  const seat = seatOf(match, player);
  const isAsked = seat !== undefined && askedSeats(match).includes(seat);
  switch (statusOf(match)) {
    case "playing":
      return isAsked || positionOf(match)?.toMove === seat
        ? `1${sortable(match.positionAt)}`
        : `3${latestFirst(created.at)}`;
    case "waiting":
      // All of a championship's games wait from its start, so one is an invitation only once the opponent is there.
      return seat === undefined && (seats.length > 0 || !created.championship)
        ? `2${latestFirst(match.at)}`
        : `4${latestFirst(created.at)}`;
    case "over":
      return isAsked ? `2${latestFirst(match.at)}` : undefined;
  }
}

/** The challenges that a player has made and that were declined. */
export const declinedLists: Projection<Game> = ({ id, match }) => {
  if (declinedBy(match) === undefined) return [];
  return match.seats.map(({ player }) => listRow(id, LISTS.declined(player), `${sortable(match.at)}-${id}`));
};
