import { RECORD_EXTENSION } from "../../../engine/record/print.ts";

/** The browser has long since begun to save the file by then. */
const KEPT_MS = 60_000;

/** Only letters and digits of the words go into the name, whatever they hold. */
export function download(content: Blob, words: readonly string[], extension: string): void {
  const name =
    words
      .join(" ")
      .match(/[\p{Letter}\p{Mark}\p{Number}]+/gu)
      ?.join("-") ?? "";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = `${Array.from(name).slice(0, 60).join("")}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

export const downloadRecord = (text: string, words: readonly string[]): void =>
  download(new Blob([text], { type: "text/plain;charset=utf-8" }), words, RECORD_EXTENSION);
