// Everything that can be wrong with a record. Problems are structured data, so that the client can translate them.
import { LIMITS } from "../protocol/limits.ts";
import { quote } from "../protocol/parse.ts";

type ProblemOf<Kind extends string, Values = unknown> = Readonly<{ kind: Kind } & Values>;

type TextProblem =
  | ProblemOf<"no-record" | "stray-header" | "header-between-games" | "too-deep" | "too-many-moves">
  | ProblemOf<"unclosed-comment" | "stray-brace">
  | ProblemOf<"unclosed-variation" | "stray-bracket" | "early-variation" | "empty-variation">
  | ProblemOf<"not-a-header" | "stray-number", { typed: string }>
  | ProblemOf<"score-as-ending", { typed: string; wordsSuchAs: string }>
  | ProblemOf<"repeated", { name: string; earlier: number }>;

/** A move, a header or an ending that stands where it would not be read as one. */
type TypoProblem =
  | ProblemOf<"semicolon" | "above-headers" | "in-square-brackets", { typed: string }>
  /** `start` is the comment's first line. */
  | ProblemOf<"inside-comment", { typed: string; start: number }>
  | ProblemOf<"misspelt-header", { typed: string; meant: string }>
  | ProblemOf<"hand-without-player", { side: string }>;

export type HeaderProblem =
  | ProblemOf<
      | "not-a-hash"
      | "damaged-secrets"
      | "not-numbers"
      | "not-yes-or-no"
      | "cannot-begin"
      | "no-such-colour"
      | "bad-name"
    >
  | ProblemOf<"other-format", { known: string }>
  | ProblemOf<"not-one-of", { known: readonly string[] }>
  | ProblemOf<"newer-rules", { version: number }>
  | ProblemOf<"player-count", { found: number }>
  | ProblemOf<"not-a-hand", { size: number; highest: number }>
  | ProblemOf<"dealt-twice", { tile: number }>
  /** `detail` is the English message from the validation of the board. */
  | ProblemOf<"bad-board", { detail: string | undefined }>;

export type MoveProblem =
  | ProblemOf<"needless-chance">
  | ProblemOf<"not-notation", { wordsSuchAs?: string }>
  | ProblemOf<"wrong-chance", { typed?: number; outcomes: readonly number[] }>
  /** The refusal's code names the rule, and `detail` is its message. */
  | ProblemOf<"broken-rule", { detail: string }>;

export type Problem = TextProblem | TypoProblem | HeaderProblem | MoveProblem;

export function describeProblem(problem: Problem): string {
  switch (problem.kind) {
    case "no-record":
      return 'This is no record. One begins with headers, such as [Game "tantrix"].';
    case "stray-header":
      return "A header after the moves begins another game, and this one has no Game header.";
    case "header-between-games":
      return "This header stands between two games. Put it with the other headers of its game.";
    case "semicolon":
      return `${quote(problem.typed)} stands after a ; and would be only a comment. Take out the ; or, if it is a comment, write a sentence in { }.`;
    case "inside-comment":
      return `${quote(problem.typed)} is inside the comment that begins on line ${problem.start}. Close the comment before it or, if it is a comment, make it part of a sentence.`;
    case "above-headers":
      return `${quote(problem.typed)} stands above the headers. Moves and endings go below them.`;
    case "in-square-brackets":
      return `${quote(problem.typed)} is in square brackets, which are only for headers.`;
    case "misspelt-header":
      return `${quote(problem.typed)} looks like a misspelt ${problem.meant} header. Correct it, or choose another name.`;
    case "hand-without-player":
      return `This hand has no player. Add a header such as [${problem.side} "Name"].`;
    case "stray-number":
      return `${quote(problem.typed)} is not part of a move. If it is a move's number, put a dot after it.`;
    case "score-as-ending":
      return `${quote(problem.typed)} does not end a game. Write how it ended, such as ${quote(problem.wordsSuchAs)}.`;
    case "too-deep":
      return `More than ${LIMITS.nesting} variations lie inside one another.`;
    case "too-many-moves":
      return `A record can have ${LIMITS.recordMoves} moves at most.`;
    case "unclosed-comment":
      return "This comment is never closed with }.";
    case "stray-brace":
      return "This } closes no comment.";
    case "unclosed-variation":
      return "This variation is never closed with ).";
    case "stray-bracket":
      return "This ) closes no variation.";
    case "early-variation":
      return "A variation follows the move that it replaces.";
    case "empty-variation":
      return "This variation has no move.";
    case "not-a-header":
      return `${quote(problem.typed)} is no header. One looks like [Name "value"], on one line.`;
    case "repeated":
      return `${problem.name} was already given on line ${problem.earlier}.`;
    case "not-a-hash":
      return "It must be 64 hexadecimal digits.";
    case "damaged-secrets":
      return "It is incomplete or has been changed. Copy it again from the game's record.";
    case "not-numbers":
      return "It must be whole numbers.";
    case "not-yes-or-no":
      return "It must be yes or no.";
    case "cannot-begin":
      return "The highest first tile begins, and no tile in that player's hand can be it.";
    case "other-format":
      return `This release reads only the format ${quote(problem.known)}.`;
    case "not-one-of":
      return `It must be ${problem.known.join(" or ")}.`;
    case "newer-rules":
      return `This release knows the rules up to version ${problem.version}.`;
    case "no-such-colour":
      return "This game has no such colour.";
    case "player-count":
      return `Each player needs a header such as [Red "Name"]. Headers found: ${problem.found}.`;
    case "not-a-hand":
      return `It must be ${problem.size} tile numbers from 1 to ${problem.highest}.`;
    case "dealt-twice":
      return `Tile ${problem.tile} is dealt twice.`;
    case "bad-name":
      return `A name has 1 to ${LIMITS.nameCharacters} visible characters, on one line.`;
    case "bad-board":
      return problem.detail
        ? `This board cannot be played: ${problem.detail}.`
        : "It must be classic, grand, or 7 to 61 connected HEXes of value 1 to 4, written like 0,0:3.";
    case "needless-chance":
      return "Nothing is drawn or rolled after this move, so it takes no = and number.";
    case "not-notation":
      return problem.wordsSuchAs
        ? `This is neither a move of this game nor words such as ${quote(problem.wordsSuchAs)}.`
        : "This is not how a move of this game is written.";
    case "wrong-chance":
      return `${problem.typed === undefined ? "" : `${problem.typed} cannot come here. `}This move needs = and what was drawn or rolled, one of: ${problem.outcomes.join(", ")}.`;
    case "broken-rule":
      return problem.detail;
  }
}
