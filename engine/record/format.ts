import type { Result } from "../result.ts";
import type { HeaderProblem } from "./problems.ts";

export type Tag = readonly [name: string, value: string];

/** Reads a record's headers. A header that is never read is kept as a tag. */
export interface HeaderReader {
  get(name: string): string | undefined;
  /** An error that points at a header's line. */
  errorAt(name: string, problem: HeaderProblem): Result<never>;
}

interface GameSetup<Options = unknown> {
  readonly options: Options;
  readonly deal: readonly number[];
}

/** The parts of a record that differ from game to game. `sides` are the seats' colours in words, such as `Red`. */
export interface RecordFormat<Options = unknown> {
  /**
   * Matches a move as people type it, without its `=CHANCE`: in either case, and with single spaces between
   * its parts.
   */
  readonly move: RegExp;
  /** Converts a matched move, with its spaces removed, to the game's exact notation. */
  normaliseMove(move: string): string;
  /**
   * Patterns for the names of the game's own headers, and for how their values begin. They find a header that
   * has lost its brackets.
   */
  readonly headerValues?: Readonly<Record<string, string>>;
  write(setup: GameSetup<Options>, sides: readonly string[]): Tag[];
  /** `first` is the seat that moves first, if the record names it. If `isFirstFixed`, chance did not choose it. */
  read(
    headers: HeaderReader,
    sides: readonly string[],
    first: number | undefined,
    isFirstFixed: boolean,
  ): Result<GameSetup<Options>>;
}

const DASHES = /[\u2010-\u2015\u2212]/g;
const SPACES = /[\s\u200b-\u200f\u2060]+/g;

/** Undoes a word processor's substitutions: typographic dashes, × and special spaces. */
export const normaliseText = (text: string): string =>
  text.replaceAll(DASHES, "-").replaceAll("×", "x").replaceAll(SPACES, " ").trim();

/** Returns `undefined` if the text is neither. */
export function parseYesOrNo(text: string): boolean | undefined {
  const word = normaliseText(text);
  return /^(yes|no|true|false)$/i.test(word) ? /yes|true/i.test(word) : undefined;
}

/**
 * Parses whole numbers separated by spaces, commas or semicolons. Returns `undefined` if the text holds
 * anything else.
 */
export function parseNumbers(text: string): number[] | undefined {
  const parts = normaliseText(text).split(/[ ,;]/).filter(Boolean);
  return parts.every((part) => /^\d{1,9}$/.test(part)) ? parts.map(Number) : undefined;
}
