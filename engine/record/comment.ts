// The syntax of a comment.
import type { Token } from "./split-games.ts";

export const formatComment = (text: string): string => `{${text.replaceAll(/[\\{}]/g, "\\$&")}}`;

export const commentText = ({ kind, text }: Token): string =>
  kind === "{" ? text.trim().replaceAll(/\\([\\"\]{}])/g, "$1") : text.trim();

/** The part of a comment in braces up to its last `{` that has no backslash. It is empty if there is none. */
export function beforeInnerBrace({ text }: Token): string {
  return text.slice(0, text.replaceAll(/\\[^]/g, "  ").lastIndexOf("{") + 1);
}
