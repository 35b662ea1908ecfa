// Plays one seeded game between two computer players.
import { definitionOf } from "../games.ts";
import { range } from "../lists.ts";
import type { Position } from "../rules.ts";
import { STRONGEST, type Level } from "./levels.ts";
import { Random, seedFrom } from "./random.ts";
import { resourcesFor } from "./think.ts";

/** A level, or the name of one of the game's baselines. */
export type Contender = Level | string;

export interface ArenaGame {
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

export interface ArenaResult {
  /** The first contender's share of first place. */
  readonly points: number;
  /** The share of first place that went to whoever moved first. */
  readonly startersPoints: number;
  readonly isDraw: boolean;
  readonly moves: number;
  readonly opening: string | undefined;
}

/** Yields each position of the game, from the first to the last. Returns the name of the opening. */
export function* positionsOf(setup: ArenaGame, now?: () => number): Generator<Position, string | undefined> {
  const { bot, rules } = definitionOf(setup.game);
  const chance = new Random(seedFrom("luck", setup.seed));
  const start = rules.start(rules.colours.slice(0, setup.players), setup.options, (outcomes) =>
    chance.pick(outcomes),
  );
  const openings = Object.entries(bot.openings?.(start) ?? {});
  const [name, openingPosition = start] = openings[setup.opening % openings.length] ?? [];
  let position = openingPosition;
  yield position;
  for (let moves = 0; position.toMove !== null; moves++) {
    const contender = setup.contenders[position.toMove === setup.seat ? 0 : 1];
    const level = typeof contender === "string" ? STRONGEST : contender;
    const limits = setup.ms === undefined ? {} : { ms: setup.ms, nodes: Infinity };
    const resources = resourcesFor(
      bot,
      { level, seed: seedFrom(setup.seed, setup.seat, moves), ...limits },
      now,
    );
    const move =
      typeof contender === "string"
        ? bot.baselines[contender]!(position, resources)
        : bot.choose(position, level, resources).move;
    const refusal = rules.check(position, move);
    if (refusal) throw new Error(`${contender} played ${rules.formatMove(move)}. ${refusal.message}`);
    const outcomes = rules.outcomes(position, move);
    position = rules.play(position, move, outcomes.length > 0 ? chance.pick(outcomes) : undefined);
    yield position;
  }
  return name;
}

export function playArenaGame(setup: ArenaGame, now?: () => number): ArenaResult {
  const positions: Position[] = [];
  const game = positionsOf(setup, now);
  let next = game.next();
  for (; !next.done; next = game.next()) positions.push(next.value);
  const [winners = []] = definitionOf(setup.game).rules.places(positions.at(-1)!);
  const pointsOf = (seat: number): number => (winners.includes(seat) ? 1 / winners.length : 0);
  return {
    points: pointsOf(setup.seat),
    startersPoints: pointsOf(positions[0]!.toMove!),
    isDraw: winners.length > 1,
    moves: positions.length - 1,
    opening: next.value,
  };
}

/**
 * Lists the games of a match. Each deal is played once from every seat, and the deals cycle through the
 * openings.
 */
export function scheduleGames(match: Omit<ArenaGame, "seat" | "opening">, games: number): ArenaGame[] {
  return range(games).map((index) => {
    const deal = Math.floor(index / match.players);
    return { ...match, seat: index % match.players, seed: seedFrom(match.seed, deal), opening: deal };
  });
}
