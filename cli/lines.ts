import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";

/** Longer lines are not kept in memory. No position comes near this length. */
export const MAX_LINE_CHARACTERS = 1024 * 1024;

export interface NumberedLine {
  readonly number: number;
  /** `undefined` if the line is too long. */
  readonly text: string | undefined;
}

/** The streaming form of `legacyHookDecode`: UTF-8, unless a byte-order mark says UTF-16. */
async function* decoded(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let pending: Uint8Array = new Uint8Array();
  for await (const chunk of input) {
    pending = decoder ? chunk : Buffer.concat([pending, chunk]);
    // A pipe may deliver the two bytes of the mark separately.
    if (pending.length >= 2) decoder ??= new TextDecoder(getBOMEncoding(pending) ?? "utf-8");
    if (decoder) yield decoder.decode(pending, { stream: true });
  }
  // The last line may have no line end.
  yield `${decoder?.decode() ?? legacyHookDecode(pending)}\n`;
}

/** Yields each non-blank line as soon as it is complete or too long. Lines may end in LF, CRLF or CR. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<NumberedLine> {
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
