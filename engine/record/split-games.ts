// Decides which game of a file each header and comment belongs to.
import { itemAt } from "../lists.ts";
import { ok, type Result } from "../result.ts";
import { recordErrorAt } from "./error.ts";
import type { Header } from "./header.ts";

interface PlacedText {
  readonly text: string;
  readonly line: number;
  /** 0 if it shares a line with the item before it, and 2 or more after a blank line. */
  readonly lineBreaksBefore: number;
}

/** The text of a comment (`{` or `;`) is as it was typed, with its spaces and backslashes. */
export interface Token extends PlacedText {
  readonly kind: "title" | "moves" | "{" | ";" | "(" | ")";
}

/** Its text is the header's value. */
interface HeaderItem extends PlacedText {
  readonly kind: "header";
  readonly name: string;
}

export type Item = Token | HeaderItem;

/** The headers and tokens of one game. */
export interface TokenizedGame {
  /** Keyed by lower-case name, in the order of the text. */
  readonly headers: ReadonlyMap<string, Header>;
  /** The lines of the title, and any comments among them. */
  readonly title: readonly Token[];
  readonly tokens: readonly Token[];
  /** The comments above the next game. They belong to that game, but may hide the end of this one. */
  readonly commentsBelow: readonly Token[];
}

export const isComment = ({ kind }: Item): boolean => kind === "{" || kind === ";";
const isMoveText = ({ kind }: Item): boolean => kind === "moves" || kind === "(" || kind === ")";
const isAfterBlankLine = ({ lineBreaksBefore }: Item): boolean => lineBreaksBefore > 1;
const keyOf = (item: Item): string | undefined =>
  item.kind === "header" ? item.name.toLowerCase() : undefined;
const namesAGame = (item: Item): boolean => keyOf(item) === "format" || keyOf(item) === "game";

/**
 * In a game without moves, the index of the headers that belong to the next game: those between the last blank
 * line and `next`.
 */
function startOfNextHeaders(game: readonly Item[], next: Item): number {
  const blank = game.findLastIndex(isAfterBlankLine);
  const start = game.findIndex((item, index) => index >= blank && item.kind === "header");
  const isNextGames = !isAfterBlankLine(next) && start > game.findIndex((item) => keyOf(item) === "game");
  return isNextGames && start > 0 ? start : game.length;
}

/**
 * The index of a game's last comments that stand above the next game: all after a blank line, or else those on
 * their own lines directly above `next`.
 */
function startOfNextComments(game: readonly Item[], next: Item): number {
  let start = game.findLastIndex((item) => !isComment(item)) + 1;
  // A game without moves is printed with its comment after one blank line.
  const isPrinted =
    start > 0 && keyOf(itemAt(game, start - 1)) && game.some((item) => keyOf(item) === "format");
  if (isPrinted && game[start]?.kind === "{" && game[start]?.lineBreaksBefore === 2) start += 1;
  const comments = game.slice(start);
  let first = comments.findIndex(isAfterBlankLine);
  if (first < 0 && !isAfterBlankLine(next)) first = comments.findIndex((item) => item.lineBreaksBefore > 0);
  return first < 0 ? game.length : start + first;
}

/** A game begins at a header after a move, or at a second Format or Game header. */
function groupByGame(items: readonly Item[]): Item[][] {
  const games: Item[][] = [[]];
  let [hasMoves, keys] = [false, new Set<string | undefined>()];
  for (const item of items) {
    const game = itemAt(games, -1);
    if (item.kind === "header" && (hasMoves || (namesAGame(item) && keys.has(keyOf(item))))) {
      const headers = hasMoves ? [] : game.splice(startOfNextHeaders(game, item));
      games.push([...game.splice(startOfNextComments(game, headers[0] ?? item)), ...headers]);
      [hasMoves, keys] = [false, new Set(headers.map(keyOf))];
    }
    itemAt(games, -1).push(item);
    keys.add(keyOf(item));
    hasMoves ||= isMoveText(item);
  }
  return games;
}

/** Refuses headers that follow a game's moves and do not clearly belong to another game. */
function checkStart(game: readonly Item[], previous: readonly Item[]): Result<never> | undefined {
  const headers = game.filter((item) => item.kind === "header");
  const first = itemAt(headers, 0);
  if (!headers.some((item) => keyOf(item) === "game")) {
    // With no blank line on either side, the text before this header is a mistyped header, and not the moves.
    const text = previous.find(isMoveText);
    return text?.lineBreaksBefore === 1 && text.line === first.line - 1 && !/@/.test(text.text)
      ? recordErrorAt(text.line, { kind: "not-a-header", typed: text.text })
      : recordErrorAt(first.line, { kind: "stray-header" });
  }
  const isApart = game.slice(game.indexOf(first) + 1, game.findIndex(namesAGame) + 1).some(isAfterBlankLine);
  const isDoubleSpaced = headers.every(isAfterBlankLine);
  return isApart && !isDoubleSpaced ? recordErrorAt(first.line, { kind: "header-between-games" }) : undefined;
}

function gameOf(items: readonly Item[], next: readonly Item[] = []): Result<TokenizedGame> {
  const headers = new Map<string, Header>();
  const tokens: Token[] = [];
  for (const item of items) {
    if (item.kind === "header") {
      const { name, text: value, line } = item;
      const earlier = headers.get(name.toLowerCase());
      if (earlier) return recordErrorAt(line, { kind: "repeated", name, earlier: earlier.line });
      headers.set(name.toLowerCase(), { name, value, line });
    } else tokens.push(item);
  }
  const commentsBelow = next.slice(0, next.findIndex(keyOf)).filter((item) => item.kind !== "header");
  const title = tokens.splice(0, tokens.findLastIndex(({ kind }) => kind === "title") + 1);
  return ok({ headers, title, tokens, commentsBelow });
}

export function splitGames(items: readonly Item[]): Result<TokenizedGame[]> {
  const groups = groupByGame(items);
  const games: TokenizedGame[] = [];
  for (const [index, group] of groups.entries()) {
    const game =
      (index > 0 ? checkStart(group, itemAt(groups, index - 1)) : undefined) ??
      gameOf(group, groups[index + 1]);
    if (!game.ok) return game;
    games.push(game.value);
  }
  return ok(games);
}
