import { TextDecoder } from "node:util";
import { encodingOf } from "../engine/encoding.ts";

/** Longer lines are not kept in memory. No position comes near this length. */
export const MAX_LINE_CHARACTERS = 1024 * 1024;

export interface NumberedLine {
  readonly number: number;
  /** `undefined` if the line is too long. */
  readonly text: string | undefined;
}

async function* decoded(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let start: Uint8Array = new Uint8Array();
  for await (const chunk of input) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    start = Buffer.concat([start, chunk]);
    if (start.length < 2) continue;
    decoder = new TextDecoder(encodingOf(start));
    yield decoder.decode(start, { stream: true });
  }
  // A last line may lack its line end.
  yield `${decoder ? decoder.decode() : new TextDecoder().decode(start)}\n`;
}

/** Yields each non-blank line as soon as it is complete or too long. Lines may end in LF, CRLF or CR. */
export async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<NumberedLine> {
  let text: string | undefined = "";
  let number = 1;
  let afterReturn = false;
  for await (const chunk of decoded(input)) {
    const parts = (afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n|\r|\n/);
    if (chunk !== "") afterReturn = chunk.endsWith("\r");
    for (const [index, part] of parts.entries()) {
      if (text !== undefined) {
        text = text.length + part.length > MAX_LINE_CHARACTERS ? undefined : text + part;
        if (text === undefined) yield { number, text };
      }
      if (index === parts.length - 1) break;
      if (text?.trim()) yield { number, text: text.trim() };
      text = "";
      number += 1;
    }
  }
}
