// Plays one seeded game between two computer players.
import { range } from "../lists.ts";
import type { Position } from "../rules.ts";
import { STRONGEST, type Level } from "./levels.ts";
import { Random, seedFrom } from "./random.ts";
import { botAndRules, meansFor } from "./think.ts";

/** A level, or the name of one of the game's baselines. */
export type Contender = Level | string;

export interface Bout {
  readonly game: string;
  readonly players: number;
  readonly options: unknown;
  /** The first contender takes one seat, and the second takes all the others. */
  readonly contenders: readonly [Contender, Contender];
  /** The first contender's seat. */
  readonly seat: number;
  /** Games with the same seed have the same deal, the same order of draws and the same rolls. */
  readonly seed: number;
  /** An index into the game's openings, if it has any. It wraps around. */
  readonly opening: number;
  /** A time limit for each move of both contenders. It replaces their node budgets. */
  readonly ms?: number;
}

export interface BoutResult {
  /** The first contender's share of first place. */
  readonly points: number;
  /** The share of first place that went to whoever moved first. */
  readonly startersPoints: number;
  readonly isDraw: boolean;
  readonly moves: number;
  readonly opening: string | undefined;
}

/** Yields each position of the game, from the first to the last. Returns the name of the opening. */
export function* positionsOf(bout: Bout, now?: () => number): Generator<Position, string | undefined> {
  const { bot, rules } = botAndRules(bout.game);
  const luck = new Random(seedFrom("luck", bout.seed));
  const start = rules.start(rules.colours.slice(0, bout.players), bout.options, (outcomes) =>
    luck.pick(outcomes),
  );
  const openings = Object.entries(bot.openings?.(start) ?? {});
  const [name, opened = start] = openings[bout.opening % openings.length] ?? [];
  let position = opened;
  yield position;
  for (let moves = 0; position.toMove !== null; moves++) {
    const contender = bout.contenders[position.toMove === bout.seat ? 0 : 1];
    const level = typeof contender === "string" ? STRONGEST : contender;
    const limits = bout.ms === undefined ? {} : { ms: bout.ms, nodes: Infinity };
    const means = meansFor(bot, { level, seed: seedFrom(bout.seed, bout.seat, moves), ...limits }, now);
    const move =
      typeof contender === "string"
        ? bot.yardsticks[contender]!(position, means)
        : bot.choose(position, level, means).move;
    const broken = rules.check(position, move);
    if (broken) throw new Error(`${contender} played ${rules.formatMove(move)}. ${broken.message}`);
    const outcomes = rules.outcomes(position, move);
    position = rules.play(position, move, outcomes.length > 0 ? luck.pick(outcomes) : undefined);
    yield position;
  }
  return name;
}

export function playBout(bout: Bout, now?: () => number): BoutResult {
  const positions: Position[] = [];
  const game = positionsOf(bout, now);
  let step = game.next();
  for (; !step.done; step = game.next()) positions.push(step.value);
  const [winners = []] = botAndRules(bout.game).rules.places(positions.at(-1)!);
  const pointsOf = (seat: number): number => (winners.includes(seat) ? 1 / winners.length : 0);
  return {
    points: pointsOf(bout.seat),
    startersPoints: pointsOf(positions[0]!.toMove!),
    isDraw: winners.length > 1,
    moves: positions.length - 1,
    opening: step.value,
  };
}

/**
 * Lists the games of a match. Each deal is played once from every seat, and the deals cycle through the
 * openings.
 */
export function boutsOf(match: Omit<Bout, "seat" | "opening">, games: number): Bout[] {
  return range(games).map((index) => {
    const deal = Math.floor(index / match.players);
    return { ...match, seat: index % match.players, seed: seedFrom(match.seed, deal), opening: deal };
  });
}
