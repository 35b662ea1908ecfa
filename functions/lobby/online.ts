// Reads who is online. A request reads the rows of the players that it lists, and no others, however many there are.
import { SECOND } from "../../engine/match/clock.ts";
import type { Lobby, OnlinePlayer } from "../../engine/protocol/cards.ts";
import type { StoredCard } from "../games/cards.ts";
import { isId } from "../ids.ts";
import { namedPlayer } from "../players/names.ts";
import { loadRatings } from "../ratings/rows.ts";
import type { Services } from "../services.ts";
import { cardKey } from "../stores/lists.ts";
import type { OnlineRow } from "../stores/online-store.ts";
import { isAtGame, isOnline, mayBeListed } from "./online-marks.ts";
import { sharedResult } from "./shared-result.ts";

const MAX_LISTED = 50;

/** How old a crowd's count, and the choice of those who are listed, may be. */
const CROWD_MAX_AGE_MS = 10 * SECOND;

/** The most rows of players who have left that one request deletes. */
const MAX_DELETED = 100;

export async function readOnline(services: Services): Promise<Pick<Lobby, "online" | "onlineCount">> {
  const rows = await services.online.list(MAX_LISTED + 1);
  if (rows.length <= MAX_LISTED) {
    const online = await servedPlayers(services, rows);
    return { online, onlineCount: online.length };
  }
  const { listed, others } = await sharedResult(services, "online", CROWD_MAX_AGE_MS, () =>
    countCrowd(services),
  );
  const online = await findOnline(services, listed);
  return { online, onlineCount: online.length + others };
}

/** Those of these players who are online. */
export const findOnline = async (services: Services, players: readonly string[]): Promise<OnlinePlayer[]> =>
  servedPlayers(services, await services.online.find(players.filter(isId)));

/** Lists those who are free to play before the others, and each by id, so that the list changes little. */
async function countCrowd({ online, now }: Services): Promise<{ listed: string[]; others: number }> {
  const [rows, time] = [await online.list(), now()];
  // DynamoDB can take days to delete what has expired, and until then it would be read each time.
  const gone = rows.filter((row) => !isOnline(row, time)).slice(0, MAX_DELETED);
  await Promise.allSettled(gone.map(({ player, seenAt }) => online.remove(player, seenAt)));
  const players = rows
    .filter((row) => isOnline(row, time))
    .toSorted((a, b) => Number(isAtGame(a, time)) - Number(isAtGame(b, time)))
    .map(({ player }) => player);
  return { listed: players.slice(0, MAX_LISTED), others: players.slice(MAX_LISTED).length };
}

/** The player's record decides, so hiding, a ban and a sign-out hold whatever a row or a stored result says. */
async function servedPlayers(
  { players, views, rules, now }: Services,
  all: readonly OnlineRow[],
): Promise<OnlinePlayer[]> {
  const time = now();
  const rows = all.filter((row) => isOnline(row, time)).toSorted((a, b) => (a.player < b.player ? -1 : 1));
  const gameOf = (row: OnlineRow): string | undefined => (isAtGame(row, time) ? row.atGame : undefined);
  const gameKinds = rules.map(({ game }) => game);
  const [holders, ratingOf, cards] = await Promise.all([
    players.findByTokens(rows.map(({ tokenHash }) => tokenHash)),
    loadRatings(
      views,
      gameKinds,
      rows.map(({ player }) => player),
    ),
    views.get<StoredCard>([...new Set(rows.flatMap((row) => gameOf(row) ?? []))].map(cardKey)),
  ]);
  return rows.flatMap((row) => {
    const player = holders.get(row.tokenHash);
    if (!mayBeListed(player)) return [];
    const ratings = gameKinds.flatMap((kind) => {
      const rating = ratingOf(kind, player.id);
      return rating ? [[kind, rating] as const] : [];
    });
    const card = cards.find(({ key }) => key === gameOf(row))?.data;
    const playing = card?.status === "playing" && card.seats.some((seat) => seat?.player === player.id);
    return {
      ...namedPlayer(player),
      ratings: Object.fromEntries(ratings),
      playing,
      game: playing && !card.private ? card.id : undefined,
    };
  });
}
