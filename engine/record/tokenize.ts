// The first pass over a text: splits it into games, and each game into headers and tokens (comments, brackets
// and runs of moves). No move is played here, so input that is too large or too deeply nested is refused
// cheaply.
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { refuse } from "../protocol/errors.ts";
import { LIMITS } from "../protocol/limits.ts";
import { ok, type Result } from "../result.ts";
import { recordErrorAt } from "./error.ts";

export interface Header {
  readonly name: string;
  readonly value: string;
  readonly line: number;
}

export interface Token {
  readonly kind: "moves" | "comment" | ";" | "(" | ")";
  readonly text: string;
  readonly line: number;
}

/** The headers and tokens of one game. */
export interface TokenizedGame {
  /** Keyed by lower-case name, in the order of the text. */
  readonly headers: Map<string, Header>;
  readonly tokens: Token[];
}

export const TOO_LARGE = refuse("too-large", `A record can have ${LIMITS.recordBytes / 2 ** 20} MB at most.`);

export const isTooLarge = (text: string): boolean =>
  text.length > LIMITS.recordBytes || utf8ToBytes(text).length > LIMITS.recordBytes;

export const QUOTES = `"'“”„‟‘’‚«»″`;

const GAP = "[^\\S\\n]*";
const VALUE = `(?:\\\\.|[^\\\\\\n]){0,${LIMITS.headerCharacters}}?`;
const HEADER = new RegExp(
  `\\[${GAP}([a-z]\\w{0,39})\\b${GAP}(?:[${QUOTES}](${VALUE})[${QUOTES}]${GAP}|((?:[^${QUOTES}\\]\\s][^"“”„\\]\\n]{0,${LIMITS.headerCharacters - 1}})?))\\]`,
  "iy",
);
/** Any text before the first header is a title, and is ignored. */
const FIRST_HEADER = new RegExp(
  `^${GAP}\\[${GAP}(?:\\w+${GAP}[${QUOTES}]|(?:format|game|red|blue)\\b)`,
  "im",
);
const SPACE = /[\s\p{Control}\u200b-\u200f\u2060]+/uy;
const REST_OF_LINE = /;([^\n]*)/y;
/**
 * A bare number with a bracket, such as `12)`, is a move number. It cannot close a variation, because no move
 * is a bare number.
 */
const MOVES = /\d+\)|[^\n[{}();]+(?:(?<=[^\s=@,/x-]\s{1,9}\d{1,5})\))?/iy;

const unescaped = (text: string): string => text.replaceAll(/\\([\\"\]}])/g, "$1");

/** The index of the brace that closes the comment at `start`, or -1. */
function endOfComment(text: string, start: number): number {
  for (let at = start; at < text.length; at += text[at] === "\\" ? 2 : 1) if (text[at] === "}") return at;
  return -1;
}

class Tokenizer {
  readonly games: TokenizedGame[] = [];
  readonly #text: string;
  #at = 0;
  #line = 1;
  #tokenized: TokenizedGame | undefined;
  #hasMoves = false;
  /** The line number at which each open variation began. */
  readonly #openVariations: number[] = [];

  constructor(text: string) {
    this.#text = text;
  }

  scan(start: number): Result<TokenizedGame[]> {
    this.#goTo(start);
    for (this.#take(SPACE); this.#at < this.#text.length; this.#take(SPACE)) {
      const error = this.#text[this.#at] === "[" ? this.#header() : this.#token();
      if (error) return error;
    }
    const [stray] =
      this.games
        .slice(1)
        .find(({ headers }) => !headers.has("game"))
        ?.headers.values() ?? [];
    if (stray) return recordErrorAt(stray.line, { kind: "stray-header" });
    return this.#unclosed() ?? ok(this.games);
  }

  #header(): Result<never> | undefined {
    const line = this.#line;
    const [, name, quoted, bare = ""] = this.#take(HEADER) ?? [];
    if (name === undefined) {
      const [typed = ""] = this.#text.slice(this.#at, this.#at + 100).split("\n");
      return recordErrorAt(line, { kind: "not-a-header", typed });
    }
    const key = name.toLowerCase();
    const earlier = this.#tokenized?.headers.get(key);
    if (!this.#tokenized || this.#hasMoves || (earlier && (key === "format" || key === "game"))) {
      this.games.push((this.#tokenized = { headers: new Map(), tokens: [] }));
      this.#hasMoves = false;
    } else if (earlier) return recordErrorAt(line, { kind: "repeated-header", name, earlier: earlier.line });
    this.#tokenized.headers.set(key, {
      name,
      value: quoted === undefined ? bare.trim() : unescaped(quoted),
      line,
    });
    return this.#unclosed();
  }

  #token(): Result<never> | undefined {
    const [line, character] = [this.#line, this.#text[this.#at]];
    const add = (kind: Token["kind"], text = ""): undefined => {
      this.#tokenized?.tokens.push({ kind, text, line });
      this.#hasMoves ||= kind !== "comment" && kind !== ";";
    };
    switch (character) {
      case ";":
        return add(character, this.#take(REST_OF_LINE)?.[1]?.trim());
      case "{": {
        const [start, end] = [this.#at + 1, endOfComment(this.#text, this.#at)];
        if (end < 0) return recordErrorAt(line, { kind: "unclosed-comment" });
        this.#goTo(end + 1);
        return add("comment", unescaped(this.#text.slice(start, end).trim()));
      }
      case "}":
        return recordErrorAt(line, { kind: "stray-brace" });
      case "(":
        this.#at += 1;
        return this.#openVariations.push(line) > LIMITS.nesting
          ? recordErrorAt(line, { kind: "too-deep" }, "too-large")
          : add(character);
      case ")":
        this.#at += 1;
        return this.#openVariations.pop() ? add(character) : recordErrorAt(line, { kind: "stray-bracket" });
      default:
        return add("moves", this.#take(MOVES)?.[0]);
    }
  }

  #unclosed(): Result<never> | undefined {
    const line = this.#openVariations.at(-1);
    return line === undefined ? undefined : recordErrorAt(line, { kind: "unclosed-variation" });
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text);
    if (found) this.#goTo(pattern.lastIndex);
    return found;
  }

  #goTo(end: number): void {
    for (; this.#at < end; this.#at += 1) if (this.#text[this.#at] === "\n") this.#line += 1;
  }
}

/** Splits a text into games. On success there is at least one. */
export function tokenize(input: string): Result<TokenizedGame[]> {
  if (isTooLarge(input)) return TOO_LARGE;
  // U+2028 and U+2029 also start a line in a regular expression, so the search for the first header would
  // restart at each one.
  const text = input.replaceAll(/\r\n?/g, "\n");
  const start = text.replaceAll(/[\u2028\u2029]/g, " ").search(FIRST_HEADER);
  return start < 0 ? recordErrorAt(1, { kind: "no-record" }) : new Tokenizer(text).scan(start);
}
