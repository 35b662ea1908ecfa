import * as z from "zod/mini";
import { findRules, GAMES } from "./games.ts";
import { refuse } from "./protocol/errors.ts";
import { quote, read } from "./protocol/read.ts";
import { ok, refused, type Result } from "./result.ts";
import { report, type Position, type Report, type Rules } from "./rules.ts";

const Question = z.object({
  position: z.looseObject({ game: z.string() }),
  moves: z.nullish(z.array(z.string())),
});

/** Plays `{position, moves?}`, where each move carries its `=CHANCE`, and reports where that leads. */
export function inspect(input: unknown): Result<Report> {
  const found = positionIn(input);
  return found.ok ? ok(report(found.value.rules, found.value.position)) : found;
}

/** The position after those moves. */
export function positionIn(input: unknown): Result<{ rules: Rules; position: Position }> {
  const question = read(Question, input);
  if (!question.ok) return question;
  const rules = findRules(GAMES, question.value.position.game);
  if (!rules.ok) return rules;

  const start = rules.value.readPosition(question.value.position);
  if (!start.ok) return start;
  let position = start.value;
  for (const [index, text] of (question.value.moves ?? []).entries()) {
    const next = playWritten(rules.value, position, text);
    if (!next.ok) {
      return refused({ ...next.error, message: `Move ${index + 1}, ${quote(text)}: ${next.error.message}` });
    }
    position = next.value;
  }
  return ok({ rules: rules.value, position });
}

function playWritten(rules: Rules, position: Position, text: string): Result<Position> {
  const [, moveText = "", chanceText] = /^([^=]*)(?:=(\d+))?$/.exec(text) ?? [];
  const move = rules.parseMove(moveText);
  if (move === undefined) return refuse("bad-request", `This is not ${rules.game} notation.`);
  if (position.toMove === null) return refuse("game-over", "The game is over.");
  const broken = rules.check(position, move);
  if (broken) return refused(broken);

  const outcomes = rules.outcomes(position, move);
  const chance = chanceText === undefined ? undefined : Number(chanceText);
  if (chance === undefined ? outcomes.length === 0 : outcomes.includes(chance)) {
    return ok(rules.play(position, move, chance));
  }
  return refuse(
    "bad-request",
    outcomes.length === 0
      ? "Chance has no say after this move, so it takes no =CHANCE."
      : `This move needs an =CHANCE that is one of ${outcomes.join(", ")}.`,
  );
}
