import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { refuse } from "../engine/protocol/errors.ts";
import { parseJson } from "../engine/protocol/parse.ts";
import type { Result } from "../engine/result.ts";
import { codeOf, fileError } from "../infra/usage-error.ts";
import { readLines, MAX_LINE_CHARACTERS, type NumberedLine } from "./lines.ts";

const TOO_LONG = refuse("too-large", `This line is longer than ${MAX_LINE_CHARACTERS} characters.`);
const NOT_TEXT = refuse(
  "bad-request",
  "This is not UTF-8 text, or UTF-16 with a byte-order mark. Save it as UTF-8.",
);

type Respond = (input: unknown) => Result<object>;

function responseTo({ number, text }: NumberedLine, respond: Respond): object {
  const json = text === undefined ? TOO_LONG : text.includes("\0") ? NOT_TEXT : parseJson(text);
  const result = json.ok ? respond(json.value) : json;
  return result.ok ? result.value : { error: { ...result.error, line: number } };
}

/** Answers each line of JSON in a file, or of standard input, as it arrives. */
export async function answerLines(file = "-", respond: Respond): Promise<void> {
  try {
    await pipeline(
      file === "-" ? process.stdin : createReadStream(file),
      async function* (input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
        for await (const line of readLines(input)) yield `${JSON.stringify(responseTo(line, respond))}\n`;
      },
      process.stdout,
      { end: false },
    );
  } catch (error) {
    // The program that reads our output has closed the pipe, as `head` does. That is not an error.
    if (codeOf(error) !== "EPIPE") throw fileError("read", file, error);
  }
}
