import { RECORD_EXTENSION } from "../../../engine/record/print.ts";

/** Long enough for the browser to begin saving the file. */
const REVOKE_AFTER_MS = 60_000;

/** The file's name is made of the letters and digits in `words`. */
export function download(content: Blob, words: readonly string[], extension: string): void {
  const parts = words.join(" ").match(/[\p{Letter}\p{Mark}\p{Number}]+/gu) ?? [];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = `${Array.from(parts.join("-")).slice(0, 60).join("")}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

export const downloadRecord = (text: string, words: readonly string[]): void =>
  download(new Blob([text], { type: "text/plain;charset=utf-8" }), words, RECORD_EXTENSION);
