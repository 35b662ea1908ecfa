// Why a record cannot be read, in the page's language. Headers and notation are English in any.
import { msg, str } from "@lit/localize";
import { LIMITS } from "../../../engine/protocol/limits.ts";
import { isRecordError, type RecordError } from "../../../engine/record/error.ts";
import type { Problem } from "../../../engine/record/problems.ts";
import type { Refusal } from "../../../engine/result.ts";
import { language, listOf } from "../../ui/locale.ts";

const short = (typed: string): string => (typed.length > 40 ? `${typed.slice(0, 40)}…` : typed);

function tell(problem: Problem): string {
  switch (problem.kind) {
    case "no-record":
      return msg('This is no record. One begins with headers, such as [Game "tantrix"].');
    case "stray-header":
      return msg("A header after the moves begins another game, and this one has no Game header.");
    case "header-between-games":
      return msg("This header stands between two games. Put it with the other headers of its game.");
    case "semicolon":
      return msg(
        str`“${short(problem.typed)}” stands after a ; and would be only a comment. Take out the ; or, if it is a comment, write a sentence in { }.`,
      );
    case "inside-comment":
      return msg(
        str`“${short(problem.typed)}” is inside the comment that begins on line ${problem.start}. Close the comment before it or, if it is a comment, make it part of a sentence.`,
      );
    case "above-headers":
      return msg(str`“${short(problem.typed)}” stands above the headers. Moves and endings go below them.`);
    case "in-square-brackets":
      return msg(str`“${short(problem.typed)}” is in square brackets, which are only for headers.`);
    case "misspelt-header":
      return msg(
        str`“${short(problem.typed)}” looks like a misspelt ${problem.meant} header. Correct it, or choose another name.`,
      );
    case "hand-without-player":
      return msg(str`This hand has no player. Add a header such as [${problem.side} "Name"].`);
    case "stray-number":
      return msg(
        str`“${short(problem.typed)}” is not part of a move. If it is a move's number, put a dot after it.`,
      );
    case "score-as-ending":
      return msg(
        str`“${short(problem.typed)}” does not end a game. Write how it ended, such as “${problem.wordsSuchAs}”.`,
      );
    case "too-deep":
      return msg(str`More than ${LIMITS.nesting} variations lie inside one another.`);
    case "too-many-moves":
      return msg(str`A record can have ${LIMITS.recordMoves} moves at most.`);
    case "unclosed-comment":
      return msg("This comment is never closed with }.");
    case "stray-brace":
      return msg("This } closes no comment.");
    case "unclosed-variation":
      return msg("This variation is never closed with ).");
    case "stray-bracket":
      return msg("This ) closes no variation.");
    case "early-variation":
      return msg("A variation follows the move that it replaces.");
    case "empty-variation":
      return msg("This variation has no move.");
    case "not-a-header":
      return msg(str`“${short(problem.typed)}” is no header. One looks like [Name "value"], on one line.`);
    case "repeated":
      return msg(str`${problem.name} was already given on line ${problem.earlier}.`);
    case "not-a-hash":
      return msg("It must be 64 hexadecimal digits.");
    case "damaged-secrets":
      return msg("It is incomplete or has been changed. Copy it again from the game's record.");
    case "not-numbers":
      return msg("It must be whole numbers.");
    case "not-yes-or-no":
      return msg(str`It must be ${listOf(["yes", "no"], "disjunction")}.`);
    case "cannot-begin":
      return msg("The highest first tile begins, and no tile in that player's hand can be it.");
    case "other-format":
      return msg(str`This release reads only the format “${problem.known}”.`);
    case "not-one-of":
      return msg(str`It must be ${listOf(problem.known, "disjunction")}.`);
    case "newer-rules":
      return msg(str`This release knows the rules up to version ${problem.version}.`);
    case "no-such-colour":
      return msg("This game has no such colour.");
    case "player-count":
      return msg(str`Each player needs a header such as [Red "Name"]. Headers found: ${problem.found}.`);
    case "not-a-hand":
      return msg(str`It must be ${problem.size} tile numbers from 1 to ${problem.highest}.`);
    case "dealt-twice":
      return msg(str`Tile ${problem.tile} is dealt twice.`);
    case "bad-name":
      return msg(str`A name has 1 to ${LIMITS.nameCharacters} visible characters, on one line.`);
    case "bad-board":
      return msg(
        "It must be classic, grand, or 7 to 61 connected HEXes of value 1 to 4, written like 0,0:3. The board needs room for every player.",
      );
    case "needless-chance":
      return msg("Nothing is drawn or rolled after this move, so it takes no = and number.");
    case "not-notation":
      return problem.wordsSuchAs
        ? msg(str`This is neither a move of this game nor words such as “${problem.wordsSuchAs}”.`)
        : msg("This is not how a move of this game is written.");
    case "wrong-chance":
      return msg(
        str`This move needs = and what was drawn or rolled, one of: ${problem.outcomes.join(", ")}.`,
      );
    case "broken-rule":
      return msg("The rules do not allow this.");
  }
}

function placed({ line, part }: RecordError, words: string): string {
  if (!part) return msg(str`Line ${line}: ${words}`);
  if ("move" in part) return msg(str`Line ${line}, move ${part.move}, “${short(part.typed)}”: ${words}`);
  return part.isMissing
    ? msg(str`Line ${line}, no ${part.header} header: ${words}`)
    : msg(str`Line ${line}, the ${part.header} header: ${words}`);
}

/** Gives nothing for a refusal that is not about a record's text. `explainRule` has the words for a rule's code. */
export function explainFlaw(
  refusal: Refusal,
  explainRule?: (code: string) => string | undefined,
): string | undefined {
  if (isRecordError(refusal)) {
    // The engine's own words name the very edge or field, and are those of the command line.
    if (language() === "en") return refusal.message;
    // The site's usual words for this code speak to the player who is out.
    if (refusal.code === "already-out")
      return placed(refusal, msg("That player is already out of the game."));
    const rule = refusal.problem.kind === "broken-rule" ? explainRule?.(refusal.code) : undefined;
    return placed(refusal, rule ?? tell(refusal.problem));
  }
  if (refusal.code === "too-large")
    return msg(str`A record can have ${LIMITS.recordBytes / 2 ** 20} MB at most.`);
  return refusal.code === "not-text"
    ? msg(
        "This is not UTF-8 text, or UTF-16 with a byte-order mark. Save the record as UTF-8, and try again.",
      )
    : undefined;
}
