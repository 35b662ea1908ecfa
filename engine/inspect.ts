import * as z from "zod/mini";
import { findRules, GAMES } from "./games.ts";
import { quote, parseInput } from "./protocol/parse.ts";
import { parseMoveAct, applyAct } from "./record/acts.ts";
import { ok, refused, type Result } from "./result.ts";
import { report, type Position, type Report, type Rules } from "./rules.ts";

const InspectRequest = z.object({
  position: z.looseObject({ game: z.string() }),
  moves: z.nullish(z.array(z.string())),
});

/** Plays the moves of `{position, moves?}`, each with its `=CHANCE`, and reports the resulting position. */
export function inspect(input: unknown): Result<Report> {
  const found = positionAfterMoves(input);
  return found.ok ? ok(report(found.value.rules, found.value.position)) : found;
}

/** Validates `{position, moves?}`, and returns the position after the moves. */
export function positionAfterMoves(input: unknown): Result<{ rules: Rules; position: Position }> {
  const request = parseInput(InspectRequest, input);
  if (!request.ok) return request;
  const rules = findRules(GAMES, request.value.position.game);
  if (!rules.ok) return rules;

  const start = rules.value.readPosition(request.value.position);
  if (!start.ok) return start;
  let position = start.value;
  for (const [index, text] of (request.value.moves ?? []).entries()) {
    const next = applyAct(rules.value, position, parseMoveAct(text));
    if (!next.ok) {
      return refused({ ...next.error, message: `Move ${index + 1}, ${quote(text)}: ${next.error.message}` });
    }
    position = next.value;
  }
  return ok({ rules: rules.value, position });
}
