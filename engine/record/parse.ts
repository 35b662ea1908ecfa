// The second pass over a text: plays each game's moves. One illegal move makes the whole text invalid.
import { itemAt } from "../lists.ts";
import { LIMITS } from "../protocol/limits.ts";
import { ok, type Result } from "../result.ts";
import { parseMoveAct, moveProblemOf, type Act } from "./acts.ts";
import { normaliseText, type RecordFormat } from "./format.ts";
import { recordFormatOf, sideName } from "./formats.ts";
import { recordErrorAt } from "./error.ts";
import { TreeBuilder } from "./tree-builder.ts";
import { readHeaders } from "./read-headers.ts";
import { startOf, type GameRecord } from "./record.ts";
import { tokenize, type TokenizedGame, type Token } from "./tokenize.ts";
import { mainLineEnd, START, nodeAt } from "./tree.ts";
import { actsByWords, AS_PLAYED, wordsFor } from "./words.ts";

/** Text that is ignored: move numbers, commas, and the results that chess players add by habit. */
const FILLER = "\\d+(?: ?[.…:)]+|(?![^ ]))|[.…,]+|1-0|0-1|1/2-1/2|\\*$";

interface OpenLine {
  /** The line's latest node. While the line is empty, the node that it branches from. */
  at: number;
  isEmpty: boolean;
  /** Comments before a variation's first move, which are attached to that move. */
  readonly pendingComments: string[];
}

class MoveReader {
  readonly tree: TreeBuilder;
  played: number | undefined;
  readonly #format: RecordFormat;
  readonly #acts: ReadonlyMap<string, Act>;
  readonly #word: RegExp;
  readonly #wordsSuchAs: string;
  readonly #lines: OpenLine[] = [{ at: START, isEmpty: true, pendingComments: [] }];

  constructor(record: Omit<GameRecord, "tree">) {
    const sides = record.seats.map(({ colour }) => sideName(colour));
    this.tree = new TreeBuilder(record.rules, startOf(record));
    this.#format = recordFormatOf(record.rules.game);
    this.#acts = actsByWords(sides);
    this.#wordsSuchAs = wordsFor({ type: "resigned", seat: 0 }, sides);
    const move = `(?:${this.#format.move.source})(?: ?= ?\\d+)?(?![^ ,.!?])`;
    const words = [AS_PLAYED, ...this.#acts.keys()].join("|");
    this.#word = new RegExp(` ?(?:(${move})|(${words})\\b|([!?]+)|${FILLER}|([^ ]+))`, "giy");
  }

  take({ kind, text, line }: Token): Result<never> | undefined {
    const current = itemAt(this.#lines, -1);
    if (kind === "moves") return this.#moves(text, line);
    if (kind === ";" && this.#beginsWithMove(text)) return recordErrorAt(line, { kind: "semicolon" });
    if (kind === "comment" || kind === ";") this.#comment(text);
    else if (current.isEmpty) {
      return recordErrorAt(line, { kind: kind === "(" ? "early-variation" : "empty-variation" });
    } else if (kind === ")") this.#lines.pop();
    else
      this.#lines.push({
        at: this.tree.node(current.at).parent ?? START,
        isEmpty: true,
        pendingComments: [],
      });
    return undefined;
  }

  #beginsWithMove(text: string): boolean {
    for (const [, move, words, marks, unknown] of normaliseText(text).matchAll(this.#word))
      if (move ?? words ?? marks ?? unknown) return move !== undefined;
    return false;
  }

  #moves(text: string, line: number): Result<never> | undefined {
    for (const [, move, words, marks, unknown] of normaliseText(text).matchAll(this.#word)) {
      const typed = move ?? words ?? unknown;
      if (marks) this.#comment(marks);
      if (typed?.toLowerCase() === AS_PLAYED) this.played = itemAt(this.#lines, -1).at;
      else if (typed) {
        const tidied = move ? this.#format.normaliseMove(move.replaceAll(" ", "")) : typed;
        const error = this.#add(this.#acts.get(typed.toLowerCase()) ?? parseMoveAct(tidied), typed, line);
        if (error) return error;
      }
    }
    return undefined;
  }

  #add(act: Act, typed: string, line: number): Result<never> | undefined {
    const current = itemAt(this.#lines, -1);
    const added = this.tree.add(current.at, act);
    if (!added.ok) {
      const [{ code }, problem] = [added.error, moveProblemOf(added.error)];
      const isWord = problem.kind === "not-notation" && /^\p{Letter}+$/u.test(typed);
      return recordErrorAt(
        line,
        isWord ? { ...problem, wordsSuchAs: this.#wordsSuchAs } : problem,
        code === "bad-request" ? undefined : code,
        { move: this.tree.node(current.at).moves + 1, typed },
      );
    }
    if (added.value > LIMITS.recordMoves) return recordErrorAt(line, { kind: "too-many-moves" }, "too-large");
    current.at = added.value;
    current.isEmpty = false;
    for (const text of current.pendingComments.splice(0)) this.#comment(text);
    return undefined;
  }

  #comment(text: string): void {
    const current = itemAt(this.#lines, -1);
    if (current.isEmpty && this.#lines.length > 1) current.pendingComments.push(text);
    else this.tree.comment(current.at, text);
  }
}

export function parseTokenizedGame(tokenized: TokenizedGame): Result<GameRecord> {
  const headers = readHeaders(tokenized);
  if (!headers.ok) return headers;
  const reader = new MoveReader(headers.value);
  for (const token of tokenized.tokens) {
    const error = reader.take(token);
    if (error) return error;
  }
  const { tree } = reader.tree;
  const end = reader.played ?? mainLineEnd(tree, START);
  // Drop a finished game's Result tag. It is derived from the moves, and would be stale as soon as they were
  // edited.
  const isOver = nodeAt(tree, end).position.toMove === null;
  const tags = headers.value.tags.filter(([name]) => !isOver || name.toLowerCase() !== "result");
  return ok({ ...headers.value, tags, tree, played: reader.played ?? (headers.value.proof && end) });
}

/** Parses all the games in a text. On success there is at least one. */
export function parseRecords(text: string): Result<GameRecord[]> {
  const games = tokenize(text);
  if (!games.ok) return games;
  const records: GameRecord[] = [];
  for (const tokenized of games.value) {
    const record = parseTokenizedGame(tokenized);
    if (!record.ok) return record;
    records.push(record.value);
  }
  return ok(records);
}

/** Parses the first game in a text. */
export function parseRecord(text: string): Result<GameRecord> {
  const games = tokenize(text);
  return games.ok ? parseTokenizedGame(itemAt(games.value, 0)) : games;
}
