// The second pass over a text: plays each game's moves. One illegal move makes the whole text invalid.
import { itemAt } from "../lists.ts";
import { LIMITS } from "../protocol/limits.ts";
import { ok, type Result } from "../result.ts";
import { moveAct, problemIn, type Act } from "./acts.ts";
import { plain, type Dialect } from "./dialect.ts";
import { dialectOf, sideOf } from "./dialects.ts";
import { flawAt } from "./flaw.ts";
import { GrowingTree } from "./growing-tree.ts";
import { readHeaders } from "./read-headers.ts";
import { startOf, type GameRecord } from "./record.ts";
import { sheetsIn, type Sheet, type Token } from "./sheets.ts";
import { endFrom, START, stepAt } from "./tree.ts";
import { actsByWords, AS_PLAYED, wordsFor } from "./words.ts";

/** Text that is ignored: move numbers, commas, and the results that chess players add by habit. */
const FILLER = "\\d+(?: ?[.…:)]+|(?![^ ]))|[.…,]+|1-0|0-1|1/2-1/2|\\*$";

interface Line {
  /** The line's latest node. While the line is empty, the node that it branches from. */
  at: number;
  isEmpty: boolean;
  /** Comments before a variation's first move, which are attached to that move. */
  readonly early: string[];
}

class MoveReader {
  readonly tree: GrowingTree;
  played: number | undefined;
  readonly #dialect: Dialect;
  readonly #acts: ReadonlyMap<string, Act>;
  readonly #word: RegExp;
  readonly #wordsSuchAs: string;
  readonly #lines: Line[] = [{ at: START, isEmpty: true, early: [] }];

  constructor(record: Omit<GameRecord, "tree">) {
    const sides = record.seats.map(({ colour }) => sideOf(colour));
    this.tree = new GrowingTree(record.rules, startOf(record));
    this.#dialect = dialectOf(record.rules.game);
    this.#acts = actsByWords(sides);
    this.#wordsSuchAs = wordsFor({ type: "resigned", seat: 0 }, sides);
    const move = `(?:${this.#dialect.move.source})(?: ?= ?\\d+)?(?![^ ,.!?])`;
    const words = [AS_PLAYED, ...this.#acts.keys()].join("|");
    this.#word = new RegExp(` ?(?:(${move})|(${words})\\b|([!?]+)|${FILLER}|([^ ]+))`, "giy");
  }

  take({ kind, text, line }: Token): Result<never> | undefined {
    const current = itemAt(this.#lines, -1);
    if (kind === "moves") return this.#moves(text, line);
    if (kind === ";" && this.#beginsWithMove(text)) return flawAt(line, { kind: "semicolon" });
    if (kind === "comment" || kind === ";") this.#comment(text);
    else if (current.isEmpty) {
      return flawAt(line, { kind: kind === "(" ? "early-variation" : "empty-variation" });
    } else if (kind === ")") this.#lines.pop();
    else this.#lines.push({ at: this.tree.step(current.at).parent ?? START, isEmpty: true, early: [] });
    return undefined;
  }

  #beginsWithMove(text: string): boolean {
    for (const [, move, words, marks, unknown] of plain(text).matchAll(this.#word))
      if (move ?? words ?? marks ?? unknown) return move !== undefined;
    return false;
  }

  #moves(text: string, line: number): Result<never> | undefined {
    for (const [, move, words, marks, unknown] of plain(text).matchAll(this.#word)) {
      const typed = move ?? words ?? unknown;
      if (marks) this.#comment(marks);
      if (typed?.toLowerCase() === AS_PLAYED) this.played = itemAt(this.#lines, -1).at;
      else if (typed) {
        const tidied = move ? this.#dialect.tidy(move.replaceAll(" ", "")) : typed;
        const flaw = this.#add(this.#acts.get(typed.toLowerCase()) ?? moveAct(tidied), typed, line);
        if (flaw) return flaw;
      }
    }
    return undefined;
  }

  #add(act: Act, typed: string, line: number): Result<never> | undefined {
    const current = itemAt(this.#lines, -1);
    const added = this.tree.add(current.at, act);
    if (!added.ok) {
      const [{ code }, problem] = [added.error, problemIn(added.error)];
      const isWord = problem.kind === "not-notation" && /^\p{Letter}+$/u.test(typed);
      return flawAt(
        line,
        isWord ? { ...problem, wordsSuchAs: this.#wordsSuchAs } : problem,
        code === "bad-request" ? undefined : code,
        { move: this.tree.step(current.at).moves + 1, typed },
      );
    }
    if (added.value > LIMITS.recordMoves) return flawAt(line, { kind: "too-many-moves" }, "too-large");
    current.at = added.value;
    current.isEmpty = false;
    for (const text of current.early.splice(0)) this.#comment(text);
    return undefined;
  }

  #comment(text: string): void {
    const current = itemAt(this.#lines, -1);
    if (current.isEmpty && this.#lines.length > 1) current.early.push(text);
    else this.tree.comment(current.at, text);
  }
}

export function readSheet(sheet: Sheet): Result<GameRecord> {
  const headers = readHeaders(sheet);
  if (!headers.ok) return headers;
  const reader = new MoveReader(headers.value);
  for (const token of sheet.tokens) {
    const flaw = reader.take(token);
    if (flaw) return flaw;
  }
  const { tree } = reader.tree;
  const end = reader.played ?? endFrom(tree, START);
  // Drop a finished game's Result tag. It is derived from the moves, and would be stale as soon as they were
  // edited.
  const isOver = stepAt(tree, end).position.toMove === null;
  const tags = headers.value.tags.filter(([name]) => !isOver || name.toLowerCase() !== "result");
  return ok({ ...headers.value, tags, tree, played: reader.played ?? (headers.value.proof && end) });
}

/** Parses all the games in a text. On success there is at least one. */
export function parseRecords(text: string): Result<GameRecord[]> {
  const sheets = sheetsIn(text);
  if (!sheets.ok) return sheets;
  const records: GameRecord[] = [];
  for (const sheet of sheets.value) {
    const record = readSheet(sheet);
    if (!record.ok) return record;
    records.push(record.value);
  }
  return ok(records);
}

/** Parses the first game in a text. */
export function parseRecord(text: string): Result<GameRecord> {
  const sheets = sheetsIn(text);
  return sheets.ok ? readSheet(itemAt(sheets.value, 0)) : sheets;
}
