// The places 1 to 3 that a player has won in championships. Each row holds all that a profile shows of one.
import { publicNameOf } from "../../engine/championship/public-texts.ts";
import { podiumOf } from "../../engine/championship/standings.ts";
import type { ChampionshipTitle } from "../../engine/protocol/players.ts";
import type { ChampionshipStream } from "../championships/championship.ts";
import { parseStreamId, streamIdOf } from "../event-store/stream-id.ts";
import { sortable } from "../stores/lists.ts";
import { readParts, type ListPage } from "../stores/pages.ts";
import type { ViewStore } from "../stores/view-store.ts";
import type { Projection } from "../subscriptions/project.ts";

const PREFIX = "title#";
const PAGE_SIZE = 200;

export const titleRows: Projection<ChampionshipStream> = ({ id: streamId, state }) => {
  const { id } = parseStreamId(streamId);
  const { opened, entrants, wasChangedAfterEnd, isHidden, lastResultAt = 0 } = state;
  const podium = podiumOf(state);

  function titleOf(player: string): ChampionshipTitle | undefined {
    const place = podium.find((row) => row.player === player)?.place;
    if (place === undefined || isHidden) return undefined;
    return {
      championship: id,
      name: publicNameOf(state),
      game: opened.terms.game,
      place,
      isShared: podium.filter((row) => row.place === place).length > 1,
      entrants: entrants.length,
      at: lastResultAt,
    };
  }

  // Any entrant may have been on an earlier podium, and have a row that must be emptied.
  return (wasChangedAfterEnd ? entrants : podium.map(({ player }) => player)).map((player) => ({
    key: streamIdOf("player", player),
    part: `${PREFIX}${sortable(opened.at)}-${id}`,
    data: titleOf(player),
  }));
};

export async function readTitles(
  views: ViewStore,
  player: string,
  start: string | undefined,
): Promise<ListPage<ChampionshipTitle>> {
  const page = { size: PAGE_SIZE, start, descending: true };
  const { entries, next } = await readParts<ChampionshipTitle>(
    views,
    streamIdOf("player", player),
    PREFIX,
    page,
  );
  return { entries: entries.flatMap(({ data }) => data ?? []), next };
}
