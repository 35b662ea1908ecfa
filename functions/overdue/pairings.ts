// Finds a championship's overdue pairings, and loads what their players have done.
import pMap from "p-map";
import {
  attendanceOf,
  lastGameAt,
  type Attendance,
  type PairingHistory,
} from "../../engine/championship/attendance.ts";
import { fixturesDueAt } from "../../engine/championship/deadlines.ts";
import { suggestForBegun, suggestForUnplayed, type Suggestion } from "../../engine/championship/overdue.ts";
import {
  findPairing,
  fixturesOf,
  type Championship,
  type Fixture,
  type Pairing,
} from "../../engine/championship/state.ts";
import { groupBy } from "../../engine/lists.ts";
import { loadGame } from "../games/game.ts";
import { loadProposals } from "../pairings/queries.ts";
import type { Services } from "../services.ts";
import { sortable } from "../stores/lists.ts";

const PAIRINGS_AT_A_TIME = 5;

/** The unfinished games of one pairing that have the same deadline. */
export interface OverduePairing {
  /** It sorts by phase, group and round. */
  readonly key: string;
  readonly pairing: Pairing;
  readonly deadline: number;
  readonly fixtures: readonly Fixture[];
}

export interface AssessedGame extends Suggestion {
  readonly game: string;
  /** The game's `positionSeq` when the suggestion was made. */
  readonly positionSeq: number;
}

export interface AssessedPairing extends OverduePairing, Pick<PairingHistory, "proposals" | "agreed"> {
  readonly played: number;
  readonly lastGameAt?: number;
  readonly players: readonly (Attendance & { readonly player: string })[];
  readonly games: readonly AssessedGame[];
}

/** The pairings that have unfinished games with these deadlines, in the order of their keys. */
export const overduePairings = (state: Championship, deadlines: readonly number[]): OverduePairing[] =>
  deadlines
    .flatMap((deadline) =>
      [...groupBy(fixturesDueAt(state, [deadline]), ({ pairing }) => pairing)].flatMap(([id, due]) => {
        const pairing = findPairing(state, id);
        if (!pairing) return [];
        const key = [...[pairing.phase, pairing.group, pairing.round].map(sortable), id, deadline].join("-");
        const fixtures = fixturesOf(state, pairing).filter((fixture) => due.includes(fixture));
        return [{ key, pairing, deadline, fixtures }];
      }),
    )
    .toSorted((a, b) => (a.key < b.key ? -1 : 1));

async function assess(
  services: Services,
  state: Championship,
  overdue: OverduePairing,
): Promise<AssessedPairing> {
  const { pairing, deadline, fixtures } = overdue;
  const all = fixturesOf(state, pairing);
  const ids = all.flatMap(({ game, replaces }) => (replaces === undefined ? [game] : [game, replaces]));
  const [schedule, found] = await Promise.all([
    loadProposals(services, pairing.id),
    Promise.all(ids.map((id) => loadGame(services, id))),
  ]);
  const logs = found.flatMap((game) => game ?? []);
  const matchOf = (game: string) => logs.find(({ id }) => id === game)?.match;
  // The site calls a game off when its result is entered.
  const enteredAt = all.flatMap(
    ({ game, status }) => (status === "played" && matchOf(game)?.cancelled?.at) || [],
  );
  const history = { ...schedule, deadline, logs, enteredAt };

  const now = services.now();
  const players = pairing.players.map((player) => ({ player, ...attendanceOf(history, player, now) }));
  const unplayed = suggestForUnplayed(
    players,
    logs.map(({ match }) => match),
  );
  const games = fixtures.map(({ game }) => {
    const match = matchOf(game);
    const suggestion = (match && suggestForBegun(match, services.outagesAt(now), now)) ?? unplayed;
    return { game, positionSeq: match?.positionSeq ?? 0, ...suggestion };
  });
  const played = all.filter(({ status }) => status === "played" || status === "playing").length;
  return { ...overdue, ...schedule, played, lastGameAt: lastGameAt(history), players, games };
}

/** It reads the log of each of their games, so give it a page of pairings at a time. */
export const assessPairings = (
  services: Services,
  state: Championship,
  pairings: readonly OverduePairing[],
): Promise<AssessedPairing[]> =>
  pMap(pairings, (each) => assess(services, state, each), {
    concurrency: PAIRINGS_AT_A_TIME,
    stopOnError: false,
  });
