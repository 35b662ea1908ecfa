import type { Position } from "../rules.ts";
import type { Budget } from "./budget.ts";
import type { Level } from "./levels.ts";
import type { Random } from "./random.ts";

export interface Choice<Move = unknown> {
  readonly move: Move;
  /** Only if the game is solved from here: the mover's final score less the opponent's, under best play. */
  readonly margin?: number;
}

/** All that a search gets besides the position. */
export interface Means {
  readonly random: Random;
  readonly budget: Budget;
}

/** Written as a method, so that like `Rules` a game's own bot can stand in a list of all. */
type Yardstick<P, Move> = { choose(position: P, means: Means): Move }["choose"];

/** How the computer plays one game. It is handed positions in which someone is to move, and never the secret. */
export interface Bot<P extends Position = Position, Move = unknown> {
  readonly game: string;
  /** The nodes that each level spends on a move. */
  readonly nodes: Readonly<Record<Level, number>>;
  choose(position: P, level: Level, means: Means): Choice<Move>;
  /** A rough guess at a seat's chance of winning, from 0 to 1. */
  chances(position: P, seat: number, random: Random): number;
  /** Simple ways to play, by name, against which the levels are measured. */
  readonly yardsticks: Readonly<Record<string, Yardstick<P, Move>>>;
  /** If the first player picks among openings: by name, the first position with that one picked. */
  openings?(start: P): Record<string, P>;
}

/** The item that is worth most. Of equals, the first. */
export function bestOf<Item>(items: readonly Item[], worth: (item: Item) => number): Item {
  const worths = items.map(worth);
  return items[worths.indexOf(Math.max(...worths))]!;
}
