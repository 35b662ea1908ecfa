// How a contender is written on the command line.
import type { Contender } from "../../engine/bots/arena-game.ts";
import { LEVELS } from "../../engine/bots/levels.ts";
import { definitionOf } from "../../engine/definitions.ts";
import { quote } from "../../engine/protocol/parse.ts";
import { UsageError } from "../../infra/usage-error.ts";

/** A contender that runs as a process, and speaks the line protocol of `hexroom best`. */
export interface Program {
  readonly name: string;
  readonly file: string;
  readonly args: readonly string[];
}

export type AnyContender = Contender | Program;

export const isProgram = (contender: AnyContender): contender is Program => typeof contender === "object";

export function nameOf(contender: AnyContender): string {
  if (isProgram(contender)) return contender.name;
  return typeof contender === "string" ? contender : `level ${contender}`;
}

/** Nothing runs without this prefix, so a mistyped level is never taken for a command. */
const PROGRAM_PREFIX = "run:";
const EXAMPLE = `"${PROGRAM_PREFIX}node my-bot.mjs"`;

const QUOTED = /"[^"]*"|'[^']*'/g;
const WORD = new RegExp(`(?:${QUOTED.source}|\\S)+`, "g");

/**
 * Splits the command at spaces outside quotes, in the same way on every system. A backslash is an ordinary
 * character, as paths on Windows need.
 */
function readProgram(name: string): Program {
  const command = name.slice(PROGRAM_PREFIX.length);
  if (/["']/.test(command.replaceAll(QUOTED, ""))) {
    throw new UsageError(
      `${name} has a quote that is not closed. If it is part of a path, put the other kind of quotes around the path.`,
    );
  }
  const [file, ...args] = (command.match(WORD) ?? []).map((word) =>
    word.replaceAll(QUOTED, (quoted) => quoted.slice(1, -1)),
  );
  if (!file) throw new UsageError(`${PROGRAM_PREFIX} needs a command, as in ${EXAMPLE}.`);
  return { name, file, args };
}

export function readContender(game: string, text: string): AnyContender {
  if (text.startsWith(PROGRAM_PREFIX)) return readProgram(text);
  const known = [...LEVELS, ...Object.keys(definitionOf(game).bot.baselines)];
  const contender = known.find((each) => String(each) === text);
  if (contender === undefined) {
    throw new UsageError(
      `${quote(text)} is no player of ${game}. Choose from ${known.join(", ")}. A program is written as ${EXAMPLE}.`,
    );
  }
  return contender;
}
