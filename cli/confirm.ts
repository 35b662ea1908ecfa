import { createInterface } from "node:readline/promises";
import { UsageError } from "../infra/usage-error.ts";

/** Throws unless the user types `expected`, or has already agreed with --yes. */
export async function confirm(answer: string, hasAgreed: boolean | undefined): Promise<void> {
  if (hasAgreed) return;
  if (!process.stdin.isTTY) throw new UsageError("Nothing was changed. To go ahead, add --yes.");
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl+C and Ctrl+D abort the question.
  const typed = await terminal.question(`To go ahead, type ${answer}: `).catch(() => (console.log(), ""));
  terminal.close();
  if (typed.trim().toLowerCase() !== answer.toLowerCase())
    throw new UsageError(`That was not ${answer}, so nothing was changed.`);
}
