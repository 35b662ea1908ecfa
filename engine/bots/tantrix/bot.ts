import { legalMoves } from "../../tantrix/moves.ts";
import { seatsInPlay, type Placement, type TantrixPosition } from "../../tantrix/position.ts";
import { bestOf, type Bot, type Choice, type Means } from "../bot.ts";
import type { Level } from "../levels.ts";
import type { Random } from "../random.ts";
import { Board, encode, fitsTheGrid } from "./board.ts";
import { isEndgame, solve, tilesLeft } from "./endgame.ts";
import { glance, stepOf } from "./glance.ts";
import { bestByPlayouts } from "./halving.ts";
import { Playouts } from "./playout.ts";
import { bestByTree, LATE_BAG } from "./tree.ts";
import { greedy, monteCarlo } from "./yardsticks.ts";

type Picker = (board: Board, moves: readonly number[], means: Means) => number;

/** Notices only a few of the moves, looks only at its own colour, and likes any loop, however small. */
const beginner: Picker = (board, moves, { random }) =>
  bestOf(moves, (move) => {
    const isNoticed = random.below(7) === 0;
    return (isNoticed ? board.lines.gain(move, board.mover, 0) : 0) + random.fraction();
  });

/** Scores every move for every colour, but ignores the moves that it forces. */
const casual: Picker = (board, moves, { random }) =>
  bestOf(moves, (move) => glance(board, move) + (random.error() * stepOf(board)) / 10);

/** Runs playouts only for the moves with the best heuristic scores, so it misses the quiet ones. */
const keen: Picker = (board, moves, means) => {
  const seen = moves.map((move) => ({ move, worth: glance(board, move) + means.random.fraction() }));
  const obvious = seen.toSorted((a, b) => b.worth - a.worth).slice(0, 8);
  return bestByPlayouts(
    board,
    obvious.map(({ move }) => move),
    means,
  );
};

/** Uses playouts, and switches to tree search late in the game to allow for the best replies. */
const expert: Picker = (board, moves, means) =>
  (board.bagSize > LATE_BAG ? bestByPlayouts : bestByTree)(board, moves, means);

/** A level tries to solve the endgame when at most `maxSolverTiles` tiles are left in the hands. */
const STYLES: Record<Level, { readonly pick: Picker; readonly solves: number }> = {
  1: { pick: beginner, solves: 0 },
  2: { pick: casual, solves: 0 },
  3: { pick: keen, solves: 2 },
  4: { pick: bestByPlayouts, solves: 4 },
  5: { pick: expert, solves: 8 },
};

/** The endgame solver's share of the time, and its node budget as a multiple of the playouts'. */
const SOLVER = { time: 0.9, nodes: 2 };

/** A choice among fewer moves than this gets a smaller share of the budget. */
const WIDE_CHOICE = 10;

function choose(position: TantrixPosition, level: Level, means: Means): Choice<Placement> {
  if (!fitsTheGrid(position)) return { move: greedy(position, means) };
  const { pick, solves } = STYLES[level];
  const { budget, random } = means;
  const moves = new Map(legalMoves(position).map((move) => [encode(move), move]));
  const board = new Board(position);

  const left = tilesLeft(position);
  if (isEndgame(position) && left <= solves) {
    const solution = solve(board, left, budget.stage(SOLVER.nodes * budget.nodes, SOLVER.time));
    if (solution?.exact) return { move: moves.get(solution.move)!, margin: solution.margin };
    if (solution && solution.margin > 0) return { move: moves.get(solution.move)! };
  }
  const share = Math.min(1, moves.size / WIDE_CHOICE);
  const best = pick(board, [...moves.keys()], { random, budget: budget.stage(share * budget.nodes, share) });
  return { move: moves.get(best)! };
}

const GAMES_FOR_A_GUESS = 400;

function chances(position: TantrixPosition, seat: number, random: Random): number {
  if (!fitsTheGrid(position)) return 1 / seatsInPlay(position).length;
  const board = new Board(position);
  const playouts = new Playouts(board, random);
  let points = 0;
  for (let game = 0; game < GAMES_FOR_A_GUESS; game++) {
    board.shuffle(random);
    playouts.finishSensibly();
    points += (1 + Math.sign(board.finalMargin(seat))) / 2;
    board.takeAllBack();
  }
  return points / GAMES_FOR_A_GUESS;
}

export const tantrixBot: Bot<TantrixPosition, Placement> = {
  game: "tantrix",
  nodes: { 1: 1, 2: 1, 3: 2000, 4: 20_000, 5: 250_000 },
  choose,
  chances,
  yardsticks: { greedy, "monte-carlo": monteCarlo },
};
