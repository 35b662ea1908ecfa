// A record is a game saved outside the site, with its variations and comments. docs/players/studying.md describes the
// text format.
import { itemAt } from "../lists.ts";
import type { Position, Rules } from "../rules.ts";
import { actKey } from "./acts.ts";
import type { Tag } from "./format.ts";
import { TreeBuilder } from "./tree-builder.ts";
import { mainLineEnd, lineTo, START, nodeAt, type TreeNode, type MoveTree } from "./tree.ts";

/** A game gets a new secret each time that it is restored from a backup. */
export interface LaterSecret {
  /** The number of the first outcome that it decides. */
  readonly from: number;
  readonly commitment: string;
  /** Present if the proof's own `secret` is. */
  readonly secret?: string;
}

/** Everything needed to recompute a game's draws and rolls. */
export interface Proof {
  readonly commitment: string;
  /** The id of each seat's join command. A bot has none. */
  readonly joinIds: readonly (string | undefined)[];
  /** The numbers of the outcomes that were taken back. */
  readonly skipped: readonly number[];
  /** Present only once the game is over. */
  readonly secret?: string;
  readonly laterSecrets?: readonly LaterSecret[];
}

export interface GameRecord {
  readonly rules: Rules;
  readonly seats: readonly { readonly colour: string; readonly name: string }[];
  readonly options: unknown;
  /** The outcomes that led to the first position, in order. */
  readonly deal: readonly number[];
  /** The seat that moves first, if chance did not choose it. */
  readonly firstSeat?: number;
  /** The headers that do not affect play, such as the date. */
  readonly tags: readonly Tag[];
  readonly proof?: Proof;
  readonly tree: MoveTree;
  /** The id of the last node of the game as it was really played. If it is absent, the main line is the game. */
  readonly played?: number;
}

export function startOf({ rules, seats, options, deal, firstSeat }: Omit<GameRecord, "tree">): Position {
  let n = 0;
  return rules.start(
    seats.map(({ colour }) => colour),
    options,
    () => itemAt(deal, n++),
    firstSeat,
  );
}

/** The last node of the game as it was played. */
export const lastPlayedNode = ({ tree, played }: GameRecord): TreeNode =>
  nodeAt(tree, played ?? mainLineEnd(tree, START));

/** The nodes of the game as it was played, from the start. */
export const playedLine = (record: GameRecord): TreeNode[] => lineTo(record.tree, lastPlayedNode(record).id);

export const tagValue = ({ tags }: GameRecord, name: string): string | undefined =>
  tags.find(([each]) => each.toLowerCase() === name.toLowerCase())?.[1];

const actsOf = (record: GameRecord): string =>
  String(playedLine(record).map(({ act }) => act && actKey(act)));

/** Adds the variations and comments of an earlier study to the current record of the same game. */
export function withStudy(game: GameRecord, study: GameRecord): GameRecord {
  if (actsOf(game) === actsOf(study)) return { ...game, tree: study.tree, played: lastPlayedNode(study).id };
  const merged = new TreeBuilder(game.rules, itemAt(game.tree, START).position);
  const played = merged.merge(game.tree).get(game.played);
  merged.merge(study.tree);
  return { ...game, tree: merged.tree, played };
}
