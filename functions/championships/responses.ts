// A championship as the API serves it.
import { seedsOf } from "../../engine/championship/draw.ts";
import { takesEntries } from "../../engine/championship/entries.ts";
import { bracketOf, totalsOf } from "../../engine/championship/formats/knockout.ts";
import { capacityOf } from "../../engine/championship/phases.ts";
import { publicNameOf } from "../../engine/championship/public-texts.ts";
import { podiumOf, standingsOf } from "../../engine/championship/standings.ts";
import {
  allFixtures,
  fixturesOf,
  pairingsIn,
  phaseAt,
  phasesOf,
  stageOf,
  type Championship,
} from "../../engine/championship/state.ts";
import { advancingRows, tablesOf } from "../../engine/championship/tables.ts";
import { itemAt } from "../../engine/lists.ts";
import type { ChampionshipCard, ChampionshipPage } from "../../engine/protocol/cards.ts";
import { loadNames } from "../players/names.ts";
import type { Services } from "../services.ts";
import { loadEntrantRatings } from "./seeding.ts";

const NOTICES_ON_THE_PAGE = 3;

export function championshipCardOf(id: string, state: Championship): ChampionshipCard {
  const { terms, at } = state.opened;
  const { listed, startsAt } = state.details;
  const stage = stageOf(state);
  return {
    id,
    name: publicNameOf(state),
    terms,
    at,
    stage,
    phases: phasesOf(state),
    entrants: state.entrants.length,
    listed,
    startsAt,
    startedAt: state.startedAt,
    endedAt: stage === "over" ? state.lastResultAt : undefined,
    isHidden: state.isHidden || undefined,
  };
}

function servedTables(state: Championship): ChampionshipPage["tables"] {
  return state.startedPhases
    .flatMap(({ phase }) => tablesOf(state, phase))
    .map((table) => {
      if (table.phase === phasesOf(state).length - 1) return table;
      const hasResults = table.rows.some(({ played }) => played > 0);
      const advancing =
        state.startedPhases[table.phase + 1]?.seeds ??
        (hasResults ? advancingRows(state, table).map(({ player }) => player) : []);
      return {
        ...table,
        rows: table.rows.map((row) => (advancing.includes(row.player) ? { ...row, advances: true } : row)),
      };
    });
}

const swissByes = (state: Championship): ChampionshipPage["byes"] =>
  state.startedPhases
    .filter(({ phase }) => phaseAt(state, phase).format === "swiss")
    .flatMap(({ phase }) => pairingsIn(state, phase))
    .filter(({ players }) => players.length === 1)
    .map(({ phase, round, players }) => ({ phase, round, player: itemAt(players, 0) }));

function servedBracket(state: Championship): ChampionshipPage["bracket"] {
  const knockout = state.startedPhases.find(({ bracket }) => bracket);
  return (
    knockout &&
    bracketOf(state, knockout.phase).map((slots) =>
      slots.map(({ players, pairing, outcome }) => ({
        players,
        isDecided: outcome.type === "decided",
        winner: outcome.winner,
        ...(pairing?.players.length === 2 && {
          pairing: pairing.id,
          points: totalsOf(pairing, fixturesOf(state, pairing)),
        }),
      })),
    )
  );
}

function servedCancellation({
  isCancelled,
  isHidden,
  actions,
}: Championship): ChampionshipPage["cancellation"] {
  const event = isCancelled ? actions.findLast(({ type }) => type === "cancelled") : undefined;
  return event?.type === "cancelled" ? { at: event.at, reason: isHidden ? "" : event.reason } : undefined;
}

/** A reader who is ahead of the log, as after a restore, gets everything. */
function fixturesAfter(
  state: Championship,
  after: number | undefined,
): Pick<ChampionshipPage, "fixtures" | "removedFixtures"> {
  const fixtures = allFixtures(state);
  if (after === undefined || after > state.seq) return { fixtures };
  const changed = new Set(fixtures.filter(({ seq }) => seq > after).map(({ pairing }) => pairing));
  return {
    fixtures: fixtures.filter(({ pairing }) => changed.has(pairing)),
    removedFixtures: [...state.removedFixtures.filter(({ seq }) => seq > after).keys()],
  };
}

/** With `after`, it has only the fixtures that have changed since that event. */
export async function championshipPage(
  services: Services,
  id: string,
  state: Championship,
  after?: number,
): Promise<ChampionshipPage> {
  const { opened, entrants, deputies, withdrawn, actions, isHidden } = state;
  const isOpen = stageOf(state) === "open";
  // Each result makes every open page ask again, so the names may be a few seconds old.
  const { players } = (!isOpen && services.listCache) || services;
  const [nameOf, ratings] = await Promise.all([
    loadNames(players, [opened.organiser, ...deputies, ...entrants]),
    isOpen ? loadEntrantRatings(services, state) : undefined,
  ]);
  const [standings, seeds] = [standingsOf(state), seedsOf(state, ratings)];
  const notices = isHidden ? [] : actions.toArray().filter((event) => event.type === "notice-posted");
  return {
    ...championshipCardOf(id, state),
    seq: state.seq,
    organiser: nameOf(opened.organiser),
    deputies: deputies.map(nameOf),
    description: isHidden ? undefined : state.details.description,
    pointsAGame: opened.pointsAGame,
    capacity: capacityOf(state.phases),
    takesEntries: takesEntries(state),
    seedsByRating: state.phases !== undefined,
    manualSeeds: state.manualSeeding.length,
    startedPhases: state.startedPhases.length,
    standings: standings.map((row) => ({
      name: nameOf(row.player).name,
      seed: seeds.indexOf(row.player) + 1,
      rating: ratings?.get(row.player),
      hasWithdrawn: withdrawn.includes(row.player) || undefined,
      ...row,
    })),
    podium: podiumOf(state, standings).map(({ place, player }) => ({ place, player })),
    tables: servedTables(state),
    byes: swissByes(state),
    bracket: servedBracket(state),
    notices: notices
      .slice(-NOTICES_ON_THE_PAGE)
      .toReversed()
      .map(({ seq, at, text }) => ({ seq, at, text })),
    cancellation: servedCancellation(state),
    actions: actions.size,
    ...fixturesAfter(state, after),
  };
}
