// Estimates winning chances by playing a position out many times, each with a different shuffle of the bag.
import { Random } from "../../../bots/random.ts";
import { SearchBoard } from "../../../bots/tantrix/board.ts";
import { Playouts } from "../../../bots/tantrix/playout.ts";
import { MctsTree } from "../../../bots/tantrix/mcts.ts";
import { itemAt, mean, sum } from "../../../lists.ts";
import type { TantrixPosition } from "../../../tantrix/position.ts";
import type { Estimate } from "../../analyst.ts";
import { calibrated, type Calibration } from "../../calibration.ts";
import { average, bySeat } from "../../estimates.ts";

export interface SimulationPlan {
  /** The number of games that are played first to build a search tree. Their results are not counted. */
  readonly trainingGames: number;
  readonly games: number;
}

const CALIBRATION: Calibration = { power: 0.46, floor: 0.0005 };

/** Adds to each seat's tally its share of first place in the finished game on the board. */
function tallyResult(board: SearchBoard, tallies: number[]): void {
  const winners = board.seats.filter((seat) => board.finalMargin(seat) >= 0);
  for (const seat of winners) tallies[seat] = itemAt(tallies, seat) + 1 / winners.length;
}

/** Every game begins with `move`, if it is given. Simulations with the same seed use the same shuffles. */
export function simulate(
  position: TantrixPosition,
  move: number | undefined,
  plan: SimulationPlan,
  seed: number,
): Estimate {
  const board = new SearchBoard(position);
  const shuffles = new Random(seed);
  const playoutRandom = new Random(0);
  const repeat = (times: number, finish: () => void): void => {
    for (let game = 0; game < times; game++) {
      board.shuffle(shuffles);
      playoutRandom.reset(shuffles.bits());
      if (move !== undefined) board.play(move);
      finish();
      board.undoAll();
    }
  };
  const player =
    plan.trainingGames > 0 ? new MctsTree(board, playoutRandom) : new Playouts(board, playoutRandom);
  if (player instanceof MctsTree) repeat(plan.trainingGames, () => player.playGame());
  const tallies = position.colours.map(() => 0);
  repeat(plan.games, () => {
    if (player instanceof MctsTree) player.playBestGame();
    else player.finishGreedily();
    tallyResult(board, tallies);
  });
  return {
    values: calibrated(
      tallies.map((tally) => tally / plan.games),
      board.seats,
      CALIBRATION,
    ),
    // Laplace smoothing adds one win and one loss, so that a few identical results do not give an error of zero.
    errors: tallies.map((tally) => {
      const share = (tally + 1) / (plan.games + 2);
      return Math.sqrt((share * (1 - share)) / plan.games);
    }),
  };
}

/**
 * Combines simulations. Each tree learns different replies, so they can differ by more than their own errors
 * suggest. The larger of the two errors is used.
 */
export function pooled(simulations: readonly Estimate[]): Estimate {
  const count = simulations.length;
  const { values, errors: within } = average(simulations);
  const between = bySeat(
    simulations.map((each) => each.values),
    (shares) =>
      Math.sqrt(sum(shares.map((share) => (share - mean(shares)) ** 2)) / (count * Math.max(1, count - 1))),
  );
  return { values, errors: bySeat([within, between], (errors) => Math.max(...errors)) };
}
