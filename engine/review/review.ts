// Reviews a game in two passes: a quick one for the winning chances, and then a slow one for each move's verdict.
import { Random, seedFrom } from "../bots/random.ts";
import { botAndRules } from "../bots/think.ts";
import { itemAt, range, sum } from "../lists.ts";
import { winners, type Position, type Rules } from "../rules.ts";
import type { Analyst, Brief, Step, Work } from "./analyst.ts";
import { hextriAnalyst } from "./hextri/analyst.ts";
import { Ledger } from "./ledger.ts";
import type { GameToReview, Review } from "./report.ts";
import { certain, difference, sharedAmong } from "./shares.ts";
import { tantrixAnalyst } from "./tantrix/analyst.ts";

const ANALYSTS: Readonly<Record<string, (brief: Brief) => Analyst>> = {
  tantrix: tantrixAnalyst,
  hextri: hextriAnalyst,
};

export interface ReviewOptions {
  /** Multiplies the search's budget, and so its time. Less effort means more noise, and so fewer marked moves. */
  readonly effort?: number;
  readonly seed?: number;
}

/** The progress that is reported after the first pass, and after the last verdict. */
const GLANCED = 0.03;
const JUDGED = 0.99;

const GLANCES_A_REPORT = 20;

function stepsOf(rules: Rules, { positions, moves }: GameToReview): Step[] {
  return moves.map(({ move: text, chance }, index) => {
    const before = itemAt(positions, index);
    const move = rules.parseMove(text);
    if (move === undefined || before.toMove === null || rules.check(before, move))
      throw new Error(`Move ${index + 1}, ${text}, cannot be played`);
    return { before, move, chance, after: rules.play(before, move, chance) };
  });
}

function* reporting<Result>(work: Work<Result>, report: () => Review): Generator<Review, Result> {
  for (let pause = work.next(); ; pause = work.next()) {
    if (pause.done) return pause.value;
    yield report();
  }
}

/** Yields reports that are more and more complete. The same game and options always give the same reports. */
export function* reviewOf(
  game: GameToReview,
  { effort = 1, seed = 0 }: ReviewOptions = {},
): Generator<Review, void> {
  if (!(effort > 0 && effort < Infinity)) throw new RangeError("The effort is a number above 0");
  const { positions } = game;
  const first = itemAt(positions, 0);
  const { rules } = botAndRules(first.game);
  const analyst = ANALYSTS[first.game]?.({ effort, moves: game.moves.length });
  if (!analyst) throw new Error(`There is no review for ${first.game}`);
  const steps = stepsOf(rules, game);
  const players = rules.scores(first).length;
  const ledger = new Ledger(steps.length, players);
  const randomFor = (...task: (string | number)[]): Random => new Random(seedFrom(seed, ...task));

  const chancesIn = (position: Position, index: number): readonly number[] => {
    const result = (index === steps.length ? game.winners : undefined) ?? winners(rules, position);
    return result?.length
      ? sharedAmong(result, players)
      : analyst.glance(position, randomFor("glance", index));
  };
  for (const [index, position] of positions.entries()) {
    ledger.setChances(index, chancesIn(position, index));
    if (index % GLANCES_A_REPORT === GLANCES_A_REPORT - 1)
      yield ledger.report((GLANCED * index) / positions.length);
  }
  let progress = GLANCED;
  yield ledger.report(progress);

  // Moves are analysed from last to first, because a solved position helps to solve the one before it.
  const weights = steps.map((step) => analyst.weight(step));
  const whole = sum(weights);
  for (const index of range(steps.length).toReversed()) {
    const step = itemAt(steps, index);
    const work = analyst.judge(step, steps.slice(index + 1), randomFor("move", index));
    ledger.addFinding(index, step.before.toMove ?? 0, yield* reporting(work, () => ledger.report(progress)));
    progress += ((JUDGED - GLANCED) * itemAt(weights, index)) / whole;
    yield ledger.report(progress);
  }

  if (first.toMove !== null) {
    const dealt = yield* reporting(analyst.start(first, randomFor("start")), () => ledger.report(progress));
    ledger.addLuck(difference(dealt, certain(sharedAmong(rules.seatsInPlay(first), players))));
  }
  yield ledger.report(1);
}
