// A game as it is kept outside the site, with whatever has been tried and said about it. docs/records.md has its text.
import { itemAt } from "../lists.ts";
import type { Position, Rules } from "../rules.ts";
import { keyOf } from "./acts.ts";
import { GrowingTree } from "./growing-tree.ts";
import { endFrom, lineTo, START, stepAt, type Step, type Tree } from "./tree.ts";

export type Tag = readonly [name: string, value: string];

/** All that is needed to draw a game's chances again. */
export interface Proof {
  readonly commitment: string;
  /** By seat. A bot has none. */
  readonly joinIds: readonly (string | undefined)[];
  /** The numbers of the outcomes that were taken back. */
  readonly skipped: readonly number[];
  /** Only once the game is over. */
  readonly secret?: string;
}

export interface GameRecord {
  readonly rules: Rules;
  readonly seats: readonly { readonly colour: string; readonly name: string }[];
  readonly options: unknown;
  /** The outcomes that led to the first position, in order. */
  readonly deal: readonly number[];
  /** The headers that play no part in the game, such as its date. */
  readonly tags: readonly Tag[];
  readonly proof?: Proof;
  readonly tree: Tree;
  /** The last step of a game that really was played. Without it, the game is whatever the main line is. */
  readonly played?: number;
}

export function startOf({ rules, seats, options, deal }: Omit<GameRecord, "tree">): Position {
  let n = 0;
  return rules.start(
    seats.map(({ colour }) => colour),
    options,
    () => itemAt(deal, n++),
  );
}

/** The step with which the game itself ends, or has got to. */
export const lastOfGame = ({ tree, played }: GameRecord): Step =>
  stepAt(tree, played ?? endFrom(tree, START));

/** The game itself, from its start. */
export const gameLine = (record: GameRecord): Step[] => lineTo(record.tree, lastOfGame(record).id);

export const tagIn = ({ tags }: GameRecord, name: string): string | undefined =>
  tags.find(([each]) => each.toLowerCase() === name.toLowerCase())?.[1];

const actsOf = (record: GameRecord): string => String(gameLine(record).map(({ act }) => act && keyOf(act)));

/** A game as it now stands, with the variations and comments that were made on it earlier. */
export function withStudy(game: GameRecord, study: GameRecord): GameRecord {
  if (actsOf(game) === actsOf(study)) return { ...game, tree: study.tree, played: lastOfGame(study).id };
  const both = new GrowingTree(game.rules, itemAt(game.tree, START).position);
  const played = both.graft(game.tree).get(game.played);
  both.graft(study.tree);
  return { ...game, tree: both.tree, played };
}
