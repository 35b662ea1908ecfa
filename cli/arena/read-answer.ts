// Checks a line that a program has printed.
import * as z from "zod/mini";
import { definitionOf } from "../../engine/definitions.ts";
import { refuse } from "../../engine/protocol/errors.ts";
import { parseJson } from "../../engine/protocol/parse.ts";
import { ok, type Refused, type Result } from "../../engine/result.ts";
import type { Position } from "../../engine/rules.ts";
import { printable } from "../admin/terminal-text.ts";
import { MAX_LINE_CHARACTERS, type NumberedLine } from "../lines.ts";

const Answer = z.object({ move: z.string() });
const ErrorAnswer = z.object({ error: z.unknown().check(z.refine(Boolean)) });

const SHOWN_CHARACTERS = 300;

export const OUTPUT_HINT = "Print each answer on one line, and anything else on standard error.";

/** Describes a line for a message, shortened and safe for a terminal. */
export function describeLine({ text }: Pick<NumberedLine, "text">): string {
  if (text === undefined) return `a line of more than ${MAX_LINE_CHARACTERS} characters`;
  const shown = printable(text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text);
  // JSON is hard to read with a backslash before each quote.
  return `'${shown.slice(1, -1).replaceAll('\\"', '"')}'`;
}

const fault = (message: string): Refused => refuse("bad-request", message);

/** The text of the move in a line. The caller puts the program's name before an error's message. */
export function moveTextIn(line: NumberedLine): Result<string> {
  if (line.text === undefined) return fault(`printed ${describeLine(line)}.`);
  const json = parseJson(line.text);
  if (!json.ok) return fault(`printed ${describeLine(line)}, which is not JSON. ${OUTPUT_HINT}`);
  if (ErrorAnswer.safeParse(json.value).success)
    return fault(`answered with an error: ${describeLine(line)}.`);
  const answer = Answer.safeParse(json.value);
  if (answer.success) return ok(answer.data.move);
  return fault(`printed ${describeLine(line)}, which has no "move" that is a string. ${OUTPUT_HINT}`);
}

/** The legal move in a line. The caller puts the program's name before an error's message. */
export function readAnswer(line: NumberedLine, position: Position): Result<unknown> {
  const text = moveTextIn(line);
  if (!text.ok) return text;
  const { rules } = definitionOf(position.game);
  const move = rules.parseMove(text.value);
  if (move === undefined) {
    const example = rules.formatMove(rules.legalMoves(position)[0]);
    const played = describeLine({ text: text.value });
    return fault(`played ${played}, which is not ${rules.game} notation. One legal move is ${example}.`);
  }
  const refusal = rules.check(position, move);
  return refusal
    ? fault(`played ${describeLine({ text: text.value })}, which is illegal. ${refusal.message}`)
    : ok(move);
}
