// The part of `evolve` that keeps the pairings and fixtures. Each function is given the state with the event's `seq`.
import { Set as ImmutableSet } from "immutable";
import { itemAt } from "../lists.ts";
import type { ChampionshipEvent, NewPairing } from "./events.ts";
import {
  findPairing,
  unfinishedFixtures,
  type Championship,
  type Fixture,
  type Pairing,
  type StartedPhase,
} from "./state.ts";

type EventOf<Type extends ChampionshipEvent["type"]> = Extract<ChampionshipEvent, { type: Type }>;

function required<Value>(value: Value | undefined, id: string): Value {
  if (value === undefined) throw new Error(`The championship has no game or pairing ${id}`);
  return value;
}

export const changePhase = (
  state: Championship,
  phase: number,
  change: Partial<StartedPhase>,
): Championship => ({
  ...state,
  startedPhases: state.startedPhases.with(phase, { ...itemAt(state.startedPhases, phase), ...change }),
});

function putPairing(state: Championship, pairing: Pairing): Championship {
  const { pairings } = itemAt(state.startedPhases, pairing.phase);
  return changePhase(state, pairing.phase, { pairings: pairings.set(pairing.id, pairing) });
}

type DeadlineIndex = Championship["unfinishedByDeadline"];

function addToIndex(index: DeadlineIndex, { game, deadline, result }: Omit<Fixture, "seq">): DeadlineIndex {
  if (deadline === undefined || result) return index;
  return index.update(deadline, ImmutableSet(), (games) => games.add(game));
}

function removeFromIndex(index: DeadlineIndex, fixture: Fixture | undefined): DeadlineIndex {
  if (fixture?.deadline === undefined) return index;
  const games = index.get(fixture.deadline)?.delete(fixture.game);
  return games?.size ? index.set(fixture.deadline, games) : index.delete(fixture.deadline);
}

const putFixture = (state: Championship, fixture: Omit<Fixture, "seq">): Championship => ({
  ...state,
  fixtures: state.fixtures.set(fixture.game, { ...fixture, seq: state.seq }),
  unfinished: fixture.result ? state.unfinished.delete(fixture.game) : state.unfinished.add(fixture.game),
  unfinishedByDeadline: addToIndex(
    removeFromIndex(state.unfinishedByDeadline, state.fixtures.get(fixture.game)),
    fixture,
  ),
});

export const changeFixture = (state: Championship, game: string, change: Partial<Fixture>): Championship =>
  putFixture(state, { ...required(state.fixtures.get(game), game), ...change });

const newFixture = ({ id, phase, group, round, players }: Pairing, game: string): Omit<Fixture, "seq"> => ({
  game,
  round,
  players,
  phase,
  group,
  pairing: id,
  status: "waiting",
});

export function addPairings(
  state: Championship,
  { phase = 0, pairings, byes = [], deadline }: EventOf<"paired">,
): Championship {
  function addPairing(
    before: Championship,
    { game, moreGames = [], group = 0, ...rest }: NewPairing,
  ): Championship {
    const pairing = { id: game, phase, group, games: [game, ...moreGames], ...rest };
    const fixtures = pairing.games.map((id, index) => ({
      ...newFixture(pairing, id),
      players: index % 2 === 0 ? pairing.players : pairing.players.toReversed(),
      firstSeat: moreGames.length > 0 ? 0 : undefined,
      deadline,
    }));
    return fixtures.reduce(putFixture, putPairing(before, pairing));
  }
  return byes
    .map(({ player, ...bye }) => ({ phase, group: 0, players: [player], games: [], ...bye }))
    .reduce(putPairing, pairings.reduce(addPairing, state));
}

export function addDecidingGame(state: Championship, event: EventOf<"deciding-game-added">): Championship {
  const pairing = required(findPairing(state, event.pairing), event.pairing);
  const fixture = { ...newFixture(pairing, event.game), isDeciding: true, deadline: event.deadline };
  return putFixture(putPairing(state, { ...pairing, games: [...pairing.games, event.game] }), fixture);
}

/** Each correction or replay in a pairing replaces what an earlier one has kept. */
export function setKeptWinner(
  state: Championship,
  { game, keptWinner }: { readonly game: string; readonly keptWinner?: string },
): Championship {
  const { pairing } = required(state.fixtures.get(game), game);
  return putPairing(state, { ...required(findPairing(state, pairing), pairing), keptWinner });
}

/** The new game has the seats, the first move and the position in its pairing of the one that it replaces. */
export function replaceFixture(
  state: Championship,
  { game, replay, deadline }: EventOf<"annulled">,
): Championship {
  const { pairing: id, players, firstSeat, isDeciding } = required(state.fixtures.get(game), game);
  const pairing = required(findPairing(state, id), id);
  const games = pairing.games.with(pairing.games.indexOf(game), replay);
  const fixture = {
    ...newFixture(pairing, replay),
    players,
    firstSeat,
    isDeciding,
    deadline,
    replaces: game,
  };
  return putFixture(putPairing(removeFixtures(state, [game]), { ...pairing, games }), fixture);
}

export function removeFixtures(state: Championship, games: readonly string[]): Championship {
  const removed = games.map(
    (game) => [game, { ...required(state.fixtures.get(game), game), seq: state.seq }] as [string, Fixture],
  );
  return {
    ...state,
    fixtures: state.fixtures.deleteAll(games),
    unfinished: state.unfinished.subtract(games),
    unfinishedByDeadline: removed
      .map(([, fixture]) => fixture)
      .reduce(removeFromIndex, state.unfinishedByDeadline),
    removedFixtures: state.removedFixtures.merge(removed),
  };
}

export const removePairings = (
  state: Championship,
  { pairings, lastPhase }: EventOf<"unpaired">,
): Championship => ({
  ...state,
  startedPhases: state.startedPhases.slice(0, lastPhase + 1).map((started) => ({
    ...started,
    pairings: started.pairings
      .deleteAll(pairings)
      .map((pairing) => ({ ...pairing, games: pairing.games.filter((game) => state.fixtures.has(game)) })),
  })),
});

/** The unfinished fixtures, of one pairing or of all, whose deadline is earlier or missing. */
export const fixturesToExtend = (state: Championship, deadline: number, pairing?: string): Fixture[] =>
  unfinishedFixtures(state).filter(
    (fixture) => (pairing === undefined || fixture.pairing === pairing) && (fixture.deadline ?? 0) < deadline,
  );

export const extendDeadlines = (
  state: Championship,
  { deadline, pairing }: EventOf<"deadline-extended">,
): Championship =>
  fixturesToExtend(state, deadline, pairing)
    .map((fixture) => ({ ...fixture, deadline }))
    .reduce(putFixture, state);
