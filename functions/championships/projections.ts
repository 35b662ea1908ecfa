import type { ChampionshipEvent } from "../../engine/championship/events.ts";
import { everyoneIn, isOrganiserOrDeputy, stageOf } from "../../engine/championship/state.ts";
import { parseStreamId } from "../event-store/stream-id.ts";
import { cardKey, listRow, LISTS, sortable } from "../stores/lists.ts";
import { VIEWS_VERSION } from "../stores/view-store.ts";
import { project, type Projection } from "../subscriptions/project.ts";
import type { Subscriber } from "../subscriptions/subscription.ts";
import { storedCardOf } from "./cards.ts";
import type { ChampionshipStream } from "./championship.ts";

export const championshipCard: Projection<ChampionshipStream> = ({ id, state }) => [
  { ...cardKey(id), data: storedCardOf(parseStreamId(id).id, state) },
];

/** Only the row of a player who may have games to play has this. */
export interface EntryData {
  readonly isPlaying: true;
}

/** The championships that each player runs or has entered. */
export const championshipLists: Projection<ChampionshipStream> = ({ id, state }) => {
  const isUnfinished = ["open", "playing"].includes(stageOf(state));
  const rank = `${Number(isUnfinished)}${sortable(state.opened.at)}-${parseStreamId(id).id}`;
  return everyoneIn(state).map((player) => {
    const takesPart = isOrganiserOrDeputy(state, player) || state.entrants.includes(player);
    const row = listRow(id, LISTS.championships(player), takesPart && rank);
    const isPlaying =
      stageOf(state) === "playing" && state.entrants.includes(player) && !state.withdrawn.includes(player);
    return isPlaying ? Object.assign(row, { data: { isPlaying } satisfies EntryData }) : row;
  });
};

const EVENTS_THAT_CHANGE_NO_ROW: ReadonlySet<ChampionshipEvent["type"]> = new Set([
  "game-begun",
  "game-ended",
  "forfeited",
  "result-entered",
  "corrected",
  "deadline-extended",
  "notice-posted",
]);

/** The `seq` of the last event that may have changed the stage, the players, the details or the final order. */
function lastRowChangeSeq({ state, version, commits }: ChampionshipStream): number {
  if (stageOf(state) !== "playing") return version;
  const commit = commits.findLast(({ events }) =>
    events.some(({ type }) => !EVENTS_THAT_CHANGE_NO_ROW.has(type)),
  );
  return commit?.events.at(-1)?.seq ?? version;
}

/**
 * Like `project`, for rows that a result does not change while the championship goes on. Each player has some, so a
 * checkpoint keeps a process that has missed the last commit from writing them all again.
 */
export function projectIfRowsMayChange(
  ...projections: Projection<ChampionshipStream>[]
): Subscriber<ChampionshipStream> {
  const writeRows = project(...projections);
  return async (stream, context) => {
    const { views } = context.services;
    const key = { key: stream.id, part: `checkpoint#${VIEWS_VERSION}` };
    const [checkpoint] = context.isRebuild ? [] : await views.get([key]);
    if (checkpoint && checkpoint.seq >= lastRowChangeSeq(stream)) return;
    await writeRows(stream, checkpoint ? context : { ...context, lastHandled: undefined });
    await views.put({ ...key, seq: stream.version });
  };
}
