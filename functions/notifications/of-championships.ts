// What the entrants of a championship must be told, as a pure function of its stream.
import { unfinishedFixtures } from "../../engine/championship/state.ts";
import { DAY } from "../../engine/match/clock.ts";
import type { ChampionshipStream } from "../championships/championship.ts";
import { parseStreamId } from "../event-store/stream-id.ts";
import type { Notification } from "./notification.ts";

/** One notification stands for all of a player's new fixtures. Whoever has started the championship needs none. */
export function notificationsOfChampionship({ id, state, commits }: ChampionshipStream): Notification[] {
  const commit = commits.findLast(({ events }) => events.some(({ type }) => type === "paired"));
  const paired = commit?.events.find(({ type }) => type === "paired");
  if (!paired) return [];
  const waiting = unfinishedFixtures(state).filter(({ status }) => status === "waiting");
  return state.entrants.flatMap((player): Notification[] => {
    const games = waiting.filter(({ players }) => players.includes(player)).length;
    if (games === 0 || player === commit?.player) return [];
    return [
      {
        player,
        id: String(paired.seq),
        kind: "fixture",
        message: { type: "paired", championship: state.opened.name, games },
        url: `/championship/${parseStreamId(id).id}`,
        at: paired.at,
        expiresAt: paired.at + 7 * DAY,
      },
    ];
  });
}
