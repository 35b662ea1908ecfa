// Random formats, fields, results and interventions. The expectations are worked out from the fixtures alone.
import { expect, test } from "vitest";
import { planCorrection } from "../../../engine/championship/corrections.ts";
import { ChampionshipEvent } from "../../../engine/championship/events.ts";
import { capacityOf, findUnpairableSwiss, planOf } from "../../../engine/championship/phases.ts";
import { pairingsIn } from "../../../engine/championship/state.ts";
import { firstRepeat, range, sum } from "../../../engine/lists.ts";
import { parseInput } from "../../../engine/protocol/parse.ts";
import { FoldedChampionship } from "../../support/folded-championship.ts";
import { picker } from "../../support/random-games.ts";

const POINTS = { hextri: [0, 0.5, 1, 1], tantrix: [0, 4.2, 6.7, 10, 13.3, 15.8, 20] };

function randomPhases(pick, players) {
  const games = () => pick([1, 1, 2, 3]);
  const table = () =>
    pick([
      {
        format: "round-robin",
        groupSize: pick([2, 3, 4, 5, 8]),
        advance: pick([1, 2, 2, 3]),
        games: games(),
      },
      { format: "round-robin", advance: pick([2, 4, 5]), games: games() },
      { format: "swiss", rounds: pick([1, 2, 3, 5]), advance: pick([2, 4, 7, 16]), games: games() },
    ]);
  const knockout = { format: "knockout", games: games() };
  const phases = pick([
    [table()],
    [knockout],
    [table(), knockout],
    [table(), knockout],
    [table(), table()],
    [table(), table(), knockout],
  ]);
  const isSmall = sum(planOf(phases, players).map((plan) => plan.games)) <= Math.max(120, 1.6 * players);
  const fits = [players, capacityOf(phases)].every((count) => !findUnpairableSwiss(phases, count));
  return isSmall && fits ? phases : randomPhases(pick, players);
}

const tenths = (points) => Math.round(points * 10);
const pointsIn = (fixtures, player) =>
  sum(fixtures.map(({ players, result }) => tenths(result?.points[players.indexOf(player)] ?? 0)));
const pairOf = ({ players }) => players.toSorted().join();

/** A correction is refused exactly if it takes games away, and then takes away exactly those that it has named. */
function correct(cup, command) {
  const before = cup.fixtures;
  const planned = planCorrection(cup.state, command, { sender: "org", now: cup.now, newId: () => "new" });
  if (!planned.ok) return expect(planned.error.code).toBe("withdrawn");
  const { fixtures, pairings } = planned.value.change;
  const begunGames = fixtures.filter(({ status }) => status !== "waiting").length;
  if (fixtures.length + pairings.length > 0) expect(cup.send(command)).toBe("changes-later-rounds");
  if (begunGames > 0)
    expect(cup.send({ ...command, laterRounds: "pair-again", begunGames: begunGames - 1 })).toBe(
      "changes-later-rounds",
    );
  cup.must(
    fixtures.length + pairings.length > 0 ? { ...command, laterRounds: "pair-again", begunGames } : command,
  );
  const gone = before.filter(({ game }) => game !== command.game && !cup.state.fixtures.has(game));
  expect(gone.map(({ game }) => game).toSorted()).toEqual(fixtures.map(({ game }) => game).toSorted());
}

function run(seed, players, { keepsLaterRounds = false } = {}) {
  const pick = picker(seed);
  const [phases, game] = [randomPhases(pick, players), pick(["hextri", "tantrix"])];
  const cup = new FoldedChampionship(phases, players, { game }).start();
  const resultFor = (fixture) => cup.resultOf(...fixture.players, pick(POINTS[game]), fixture);
  const intervene = (command) =>
    keepsLaterRounds && pick([true, false])
      ? cup.send({ ...command, laterRounds: "keep" })
      : correct(cup, command);
  const ACTIONS = [
    () => cup.send({ type: "withdraw" }, pick(cup.state.entrants)),
    () => cup.send({ type: "enter" }, `p${cup.state.entrants.length + 1}`),
    () => intervene(resultFor(pick(cup.fixtures))),
    () => intervene(resultFor(pick(cup.fixtures))),
    () => intervene({ type: "replay", game: pick(cup.fixtures).game, reason: "Because" }),
    (fixture) =>
      cup.must({
        type: "forfeit",
        game: fixture.game,
        losers: pick([fixture.players, [pick(fixture.players)]]),
      }),
    (fixture) => fixture.status === "waiting" && cup.begin(fixture),
  ];
  for (let [steps, interventions] = [0, 12]; cup.stage === "playing"; steps++) {
    const fixture = cup.state.fixtures.get(pick([...cup.state.unfinished].toSorted()));
    const withdrawn = cup.state.withdrawn;
    if (steps > 5000 || fixture.players.some((player) => withdrawn.includes(player)))
      throw new Error(`${seed} is stalled`);
    if (pick(range(Math.max(4, Math.floor(players / 4)))) === 0 && interventions-- > 0)
      pick(ACTIONS)(fixture);
    else cup.must(resultFor(fixture));
  }
  return { cup, phases };
}

function expectTables({ cup, phases }, { phase, seeds, groups = [seeds] }) {
  const { format, games, rounds } = phases[phase];
  const [pairings, fixtures] = [
    pairingsIn(cup.state, phase),
    cup.fixtures.filter((fixture) => fixture.phase === phase),
  ];
  // For a bye, this is a second bye.
  expect(firstRepeat(pairings.map(pairOf))).toBeUndefined();
  // In a round-robin that a correction has drawn again, the suggested rounds can overlap.
  const isDrawnAgain = format === "round-robin" && cup.commits.flat().some(({ type }) => type === "unpaired");
  const seatsInRounds = pairings.flatMap(({ round, players }) =>
    players.map((player) => `${round} ${player}`),
  );
  expect(isDrawnAgain || firstRepeat(seatsInRounds) === undefined).toBe(true);
  const byes = pairings.flatMap(({ players }) => (players.length === 1 ? players : []));
  const lastRound = Math.max(0, ...pairings.map(({ round }) => round));
  const isComplete =
    format === "swiss"
      ? lastRound === rounds ||
        (cup.state.startedPhases[phase].isCutShort && (cup.state.withdrawn.length > 0 || seeds.length < 8))
      : fixtures.length === games * sum(groups.map(({ length }) => (length * (length - 1)) / 2));
  expect(isComplete).toBe(true);
  for (const { rows, group } of cup.tables(phase)) {
    const expected = groups[group].map(
      (player) =>
        pointsIn(fixtures, player) +
        (byes.includes(player) ? games * tenths(cup.state.opened.pointsAGame) : 0),
    );
    expect(rows.map(({ points }) => tenths(points))).toEqual(expected.toSorted((a, b) => b - a));
    const unexplained = rows.filter(
      (row, index) =>
        rows[index + 1]?.points === row.points && rows[index + 1].place !== row.place && !row.decidedBy,
    );
    expect(unexplained).toEqual([]);
  }
}

/** Those who go on are the best of each table who had not withdrawn. */
function expectQualifiers({ cup, phases }, { phase, seeds }) {
  const best = cup.tables(phase - 1).flatMap(({ rows }) =>
    rows
      .map(({ player }) => player)
      .filter((player) => seeds.includes(player) || !cup.state.withdrawn.includes(player))
      .slice(0, phases[phase - 1].advance),
  );
  expect(seeds.toSorted()).toEqual(best.toSorted());
}

/** Whoever plays in a round has won the one before: on points, by a withdrawal, or as the better seed. */
function expectKnockout({ cup }, { phase }) {
  const pairings = pairingsIn(cup.state, phase);
  for (const { round, slot, players } of pairings.filter((pairing) => pairing.round > 1)) {
    for (const player of players) {
      const last = pairings.find((each) => each.round === round - 1 && each.players.includes(player));
      const games = cup.fixtures.filter(({ pairing }) => pairing === last.id);
      const opponent = last.players.find((other) => other !== player);
      const margin = pointsIn(games, player) - pointsIn(games, opponent);
      const hasWon =
        !opponent ||
        margin > 0 ||
        cup.state.withdrawn.includes(opponent) ||
        (margin === 0 && games.at(-1).isDeciding);
      expect([Math.floor(last.slot / 2), hasWon]).toEqual([slot, true]);
    }
  }
}

function expectFinalOrder({ cup }) {
  const { standings, state } = cup;
  expect(standings.map(({ player }) => player).toSorted()).toEqual(state.entrants.toSorted());
  expect(
    standings.every(({ place }, index) => place === index + 1 || place === standings[index - 1].place),
  ).toBe(true);
  const reached = standings.map(({ player }) =>
    state.startedPhases.findLastIndex(({ seeds }) => seeds.includes(player)),
  );
  expect(reached).toEqual(reached.toSorted((a, b) => b - a));
  expect(cup.commits.flat().filter((event) => !parseInput(ChampionshipEvent, event).ok)).toEqual([]);
}

const FIELDS = [...range(39).map((index) => index + 2), 63, 65, 100, 129, 200, 255, 256];
const seedsFor = (players) =>
  range(players <= 16 ? 12 : players <= 40 ? 3 : 1).map((index) => `${players} players, run ${index}`);

test.each(FIELDS)("a championship of %i ends by its rules, whatever happens", (players) => {
  for (const seed of seedsFor(players)) {
    const played = run(seed, players);
    expect(played.cup.state.startedPhases).toHaveLength(played.phases.length);
    for (const started of played.cup.state.startedPhases) {
      (started.bracket ? expectKnockout : expectTables)(played, started);
      if (started.phase > 0) expectQualifiers(played, started);
    }
    expectFinalOrder(played);
  }
});

test.each(FIELDS.slice(0, 20))(
  "a championship of %i also ends if corrections keep the later rounds",
  (players) => {
    for (const seed of seedsFor(players)) {
      const played = run(`kept: ${seed}`, players, { keepsLaterRounds: true });
      expect(played.cup.state.startedPhases).toHaveLength(played.phases.length);
      for (const started of played.cup.state.startedPhases.filter(({ bracket }) => !bracket))
        expectTables(played, started);
      expectFinalOrder(played);
    }
  },
);
