// A file of many games, such as a championship's, can be larger than a record. It is then cut between its games,
// and the limit on a record holds for each part.
import { LIMITS } from "../protocol/limits.ts";
import { ok, type Result } from "../result.ts";
import { TOO_LARGE } from "./error.ts";
import { isTooLarge, tokenize, tokenizeAnySize, type TokenizedGame } from "./tokenize.ts";

/** Hexroom begins each game with this header. Directly below another header or a comment, it does not begin one. */
const START_OF_GAME = /(?<=[^\]}\r\n](?:\r\n?|\n)|\n\r?\n|\r\r)\ufeff?\[Format\b/g;

/** Yields the games of one part at a time, so that a caller need not keep them all. A small text is one part. */
export function* tokenizeInParts(text: string): Generator<Result<TokenizedGame[]>, void> {
  if (!isTooLarge(text) || text.length > LIMITS.recordFileBytes) return yield tokenize(text);
  // The first cut is after the first game, so that a title stays with it.
  const first = text.search(/\[Format\b/);
  const ends = Array.from(text.matchAll(START_OF_GAME), ({ index }) => index).filter((end) => end > first);
  let [start, line] = [0, 1];
  for (const end of [...ends, text.length]) {
    const part = text.slice(start, end);
    if (isTooLarge(part)) return yield TOO_LARGE;
    yield tokenizeAnySize(part, line);
    [start, line] = [end, line + (part.match(/\r\n?|\n/g)?.length ?? 0)];
  }
}

/** Splits a file's text into games. On success there is at least one. */
export function tokenizeFile(text: string): Result<TokenizedGame[]> {
  const games: TokenizedGame[][] = [];
  for (const part of tokenizeInParts(text)) {
    if (!part.ok) return part;
    games.push(part.value);
  }
  return ok(games.flat());
}
