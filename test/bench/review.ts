// The figures of docs/developers/figures.md.
import { percent } from "../../cli/arena/score.ts";
import { Random, seedFrom } from "../../engine/bots/random.ts";
import { think } from "../../engine/bots/think.ts";
import { definitionOf } from "../../engine/definitions.ts";
import { GAMES } from "../../engine/games.ts";
import { mean, range, sum } from "../../engine/lists.ts";
import { fold } from "../../engine/match/evolve.ts";
import { costOf } from "../../engine/review/grades.ts";
import { reviewOf } from "../../engine/review/review.ts";
import { sharedAmong } from "../../engine/review/estimates.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { finalReview, gameOf, longDuel, partOf, playOn } from "../engine/review/games.ts";
import { TestGame } from "../support/random-games.ts";
import { quantile, row } from "./table.ts";

const FOLDED_GAMES = 200;
const GAMES_A_LEVEL = 3;

/** So many marks of a game's reviews are looked at again, with this effort, and each is played out so often. */
const RETRIAL = { marks: 24, effort: 4, pairs: 12 };

function playedGame(rules, level, seed, players = 2) {
  // The deal makes each game of Tantrix different. HEX-TRI has none, so there the bots' own seeds have to.
  const whims = rules === tantrix ? 0 : 10_000 * seed;
  return gameOf(playOn(new TestGame({ rules, players, seed }), level, Infinity, whims).match);
}

/** So many of the items, spread evenly. */
const someOf = (items, most) =>
  items.length <= most
    ? items
    : range(most).map((index) => items[Math.floor(((index + 0.5) * items.length) / most)]);

function timedReview(game) {
  const start = performance.now();
  const found = { game, curve: undefined, pause: 0, whole: 0 };
  for (const review of reviewOf(game)) {
    const time = performance.now() - start;
    if (review.chances.every(Boolean)) found.curve ??= time;
    Object.assign(found, { review, pause: Math.max(found.pause, time - found.whole), whole: time });
  }
  return found;
}

/** Those that the solver proves need no checking. */
const estimatedSlips = ({ game, review }) =>
  review.verdicts.flatMap(({ slip, exact }, index) =>
    slip && !exact && costOf(slip) > 0 ? [{ game, index, slip }] : [],
  );

function describeMarks(reviews) {
  const grades = reviews.flatMap(({ review }) => review.verdicts.map(({ slip }) => slip?.grade));
  const aGame = (grade) => (grades.filter((each) => each === grade).length / reviews.length).toFixed(1);
  const moves = Math.round(grades.length / reviews.length);
  return `${aGame("inaccuracy")} inaccuracies, ${aGame("mistake")} mistakes, ${aGame("blunder")} blunders in ${moves} moves`;
}

function describeTimes(reviews) {
  const of = (name, share) =>
    quantile(
      reviews.map((each) => each[name] / 1000),
      share,
    ).toFixed(2);
  return `median ${of("whole", 0.5)} s, longest ${of("whole", 1)} s, curve within ${of("curve", 1)} s, longest pause ${of("pause", 1)} s`;
}

function resultOf(rules, position, seat) {
  return sharedAmong(rules.places(position)[0], rules.scores(position).length)[seat];
}

/** The mover's share of first place when level 3 plays on after this move. */
function playedOut(start, first, seed) {
  const { rules } = definitionOf(start.game);
  const luck = new Random(seed);
  let position = start;
  for (let made = 0; position.toMove !== null; made++) {
    const move = rules.parseMove(made === 0 ? first : think({ position, level: 3, seed: seed + made }).move);
    const outcomes = rules.outcomes(position, move);
    position = rules.play(position, move, outcomes.length > 0 ? luck.pick(outcomes) : undefined);
  }
  return resultOf(rules, position, start.toMove);
}

function retry(slips) {
  const marks = someOf(slips, RETRIAL.marks);
  const again = marks.map(({ game, index, slip }) => ({
    isGrave: slip.grade !== "inaccuracy",
    stands:
      finalReview(partOf(game, index), { effort: RETRIAL.effort, seed: 1 }).verdicts[0].slip !== undefined,
  }));
  for (const isGrave of [false, true]) {
    const those = again.filter((mark) => mark.isGrave === isGrave);
    row(
      `  ${isGrave ? "Mistakes and blunders" : "Inaccuracies"} that a larger search marks`,
      `${those.filter(({ stands }) => stands).length} of ${those.length}`,
    );
  }
  const gains = marks.flatMap(({ game: { positions, moves }, index, slip }, mark) =>
    range(RETRIAL.pairs).map((pair) => {
      const after = (move) => playedOut(positions[index], move, seedFrom(mark, pair));
      return after(slip.better) - after(moves[index].move);
    }),
  );
  const error = Math.sqrt(sum(gains.map((gain) => (gain - mean(gains)) ** 2))) / gains.length;
  row(
    "  The better move's gain: said, and played out",
    `${percent(mean(marks.map(({ slip }) => costOf(slip))))}, and ${percent(mean(gains))} ± ${percent(2 * error)}`,
  );
}

function marksIn(rules) {
  const all = [1, 3, 5].flatMap((level) => {
    const reviews = range(GAMES_A_LEVEL).map((seed) =>
      timedReview(playedGame(rules, level, 10 * level + seed)),
    );
    row(`${rules.game}: a game of level ${level}`, describeMarks(reviews));
    return reviews;
  });
  row("  Time", describeTimes(all));
  const lucks = all.map(({ review }) => review.totals[0].luck);
  const [size, noise] = [lucks.map(({ value }) => Math.abs(value)), lucks.map((luck) => luck.noise)];
  row(
    "  A player's luck and its noise",
    `median ${percent(quantile(size, 0.5))} and ${percent(quantile(noise, 0.5))}`,
  );
  row("  Time with four players", describeTimes([timedReview(playedGame(rules, 3, 1, 4))]));
  retry(all.flatMap(estimatedSlips));
}

export const PARTS = {
  fold() {
    for (const players of [2, 4]) {
      // Each log is read from text and folded once, so that nothing is remembered of its boards.
      const logs = range(FOLDED_GAMES).map((seed) =>
        JSON.stringify(new TestGame({ players, seed }).play().events),
      );
      const times = logs.map((log) => {
        const events = JSON.parse(log);
        const start = performance.now();
        fold(tantrix, events);
        return performance.now() - start;
      });
      const [median, most, longest] = [0.5, 0.9, 1].map((share) => quantile(times, share).toFixed(2));
      row(
        `Folding a Tantrix game of ${players} players`,
        `median ${median} ms, 9 in 10 within ${most} ms, longest ${longest} ms`,
      );
    }
  },

  review() {
    GAMES.forEach(marksIn);
    const long = longDuel(6);
    row(`hextri: six players and ${long.moves.length} moves`, describeTimes([timedReview(long)]));
  },
};
