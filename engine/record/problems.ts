// Everything that can be wrong with a record. Problems are structured data, so that the client can translate them.
import { LIMITS } from "../protocol/limits.ts";
import { quote } from "../protocol/parse.ts";

type ProblemOf<Kind extends string, Values = unknown> = Readonly<{ kind: Kind } & Values>;

type TextProblem =
  | ProblemOf<"no-record" | "stray-header" | "semicolon" | "too-deep" | "too-many-moves">
  | ProblemOf<"unclosed-comment" | "stray-brace">
  | ProblemOf<"unclosed-variation" | "stray-bracket" | "early-variation" | "empty-variation">
  | ProblemOf<"not-a-header", { typed: string }>
  | ProblemOf<"repeated-header", { name: string; earlier: number }>;

export type HeaderProblem =
  | ProblemOf<"not-a-hash" | "not-numbers" | "not-yes-or-no" | "cannot-begin">
  | ProblemOf<"other-format", { known: string; typed: string }>
  | ProblemOf<"not-one-of", { known: readonly string[]; typed?: string }>
  | ProblemOf<"newer-rules", { version: number }>
  | ProblemOf<"no-such-colour", { game: string }>
  | ProblemOf<"player-count", { found: number }>
  | ProblemOf<"not-a-hand", { size: number; highest: number }>
  | ProblemOf<"dealt-twice", { tile: number }>
  /** `detail` is the English message from the validation of the name or the board. */
  | ProblemOf<"bad-name" | "bad-board", { detail: string }>;

export type MoveProblem =
  | ProblemOf<"needless-chance">
  | ProblemOf<"not-notation", { game: string; wordsSuchAs?: string }>
  | ProblemOf<"wrong-chance", { typed?: number; outcomes: readonly number[] }>
  /** The refusal's code names the rule, and `detail` is its message. */
  | ProblemOf<"broken-rule", { detail: string }>;

export type Problem = TextProblem | HeaderProblem | MoveProblem;

export function describeProblem(problem: Problem): string {
  switch (problem.kind) {
    case "no-record":
      return 'This is no record. One begins with headers, such as [Game "tantrix"].';
    case "stray-header":
      return "A header after the moves begins another game, and this one has no Game header.";
    case "semicolon":
      return "A ; begins a comment. Put spaces between moves, and a comment that begins with one in { }.";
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
    case "repeated-header":
      return `${problem.name} was already given on line ${problem.earlier}.`;
    case "not-a-hash":
      return "expected 64 hexadecimal digits.";
    case "not-numbers":
      return "expected whole numbers.";
    case "not-yes-or-no":
      return "expected yes or no.";
    case "cannot-begin":
      return "the highest first tile begins, and no tile in that hand can be it.";
    case "other-format":
      return `this release reads ${quote(problem.known)}, not ${quote(problem.typed)}.`;
    case "not-one-of":
      return problem.typed === undefined
        ? `expected one of ${problem.known.join(", ")}.`
        : `expected ${problem.known.map(quote).join(" or ")}, got ${quote(problem.typed)}.`;
    case "newer-rules":
      return `this release knows them up to version ${problem.version}.`;
    case "no-such-colour":
      return `${problem.game} has no such colour.`;
    case "player-count":
      return `expected a header such as [Red "Name"] for each player, and found ${problem.found}.`;
    case "not-a-hand":
      return `expected ${problem.size} tile numbers from 1 to ${problem.highest}.`;
    case "dealt-twice":
      return `tile ${problem.tile} is dealt twice.`;
    case "bad-name":
    case "bad-board":
      return `${problem.detail}.`;
    case "needless-chance":
      return "Chance has no say after this move, so it takes no =CHANCE.";
    case "not-notation":
      return `This is not ${problem.game} notation.${problem.wordsSuchAs ? ` It is not words such as ${quote(problem.wordsSuchAs)} either.` : ""}`;
    case "wrong-chance":
      return `${problem.typed === undefined ? "" : `${problem.typed} cannot come here. `}This move needs an =CHANCE that is one of ${problem.outcomes.join(", ")}.`;
    case "broken-rule":
      return problem.detail;
  }
}
