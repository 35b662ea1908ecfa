// How players, times and what users have written are printed.
import type { ChatMessage } from "../../engine/protocol/chat.ts";
import { ANONYMOUS, tagOf } from "../../engine/protocol/players.ts";

/** In quotes and on one line, with nothing that a terminal would act on or that could reorder the line. */
export const printable = (text: string): string =>
  JSON.stringify(text).replaceAll(
    /[\p{Control}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export const describePlayer = ({ id, name = ANONYMOUS }: { id: string; name?: string }): string =>
  `${printable(name)} ${tagOf(id)}`;

export const timeInUtc = (at: number): string =>
  `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;

export const messageLine = ({ id, at, player, name, text }: ChatMessage): string =>
  `${id}  ${timeInUtc(at)}  player ${player}  ${printable(name)}: ${printable(text)}`;
