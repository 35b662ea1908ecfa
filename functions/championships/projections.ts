import { stageOf } from "../../engine/championship/evolve.ts";
import { parseStreamId } from "../event-store/stream-id.ts";
import { cardKey, listRow, LISTS, sortable } from "../stores/lists.ts";
import type { Projection } from "../subscriptions/project.ts";
import type { ChampionshipStream } from "./championship.ts";
import { championshipCardOf } from "./responses.ts";

export const championshipCard: Projection<ChampionshipStream> = ({ id, state }) => [
  { ...cardKey(id), data: championshipCardOf(parseStreamId(id).id, state) },
];

/** The championships that each player has opened or entered. */
export const championshipLists: Projection<ChampionshipStream> = ({ id, state }) => {
  const { opened, entries, entrants } = state;
  const rank = `${Number(stageOf(state) !== "over")}${sortable(opened.at)}-${parseStreamId(id).id}`;
  return [...new Set([opened.organiser, ...entries])].map((player) => {
    const takesPart = player === opened.organiser || entrants.includes(player);
    return listRow(id, LISTS.championships(player), takesPart && rank);
  });
};
