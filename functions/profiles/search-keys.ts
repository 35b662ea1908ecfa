// Turns names and queries into the form in which they are compared: ASCII letters and digits, in lower case.
import anyAscii from "any-ascii";

/** The most words in a name of 32 characters. */
export const MAX_WORDS = 16;

/** One character can turn into many, and a sort key has at most 1,024 bytes. */
const MAX_KEY_LENGTH = 200;

function wordsOf(text: string): string[] {
  const ascii = anyAscii(text.normalize("NFC").toLowerCase()).toLowerCase();
  // A name without a letter or a digit is found by its punctuation.
  return ascii.match(/[a-z\d]+/g) ?? ascii.match(/[!-~]+/g) ?? [];
}

const keyFrom = (words: readonly string[]): string => words.join("").slice(0, MAX_KEY_LENGTH);

/** "D’Arcy", "d'arcy" and "darcy" all give "darcy". */
export const searchKey = (query: string): string => keyFrom(wordsOf(query));

/** A name is found by the start of any of these. "Anna-Mária Kis" gives "annamariakis", "mariakis" and "kis". */
export function searchKeysOf(name: string): string[] {
  const words = wordsOf(name);
  return words.slice(0, MAX_WORDS).map((_, index) => keyFrom(words.slice(index)));
}
