import { createInterface } from "node:readline/promises";
import { UsageError } from "../infra/usage-error.ts";

/** Throws unless the user types `expected`, or has already agreed with --yes. */
export async function confirm(expected: string, hasAgreed: boolean | undefined): Promise<void> {
  if (hasAgreed) return;
  if (!process.stdin.isTTY) throw new UsageError("Nothing was changed. To go ahead, add --yes.");
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl+C and Ctrl+D abort the question.
  const typed = await terminal.question(`To go ahead, type ${expected}: `).catch(() => (console.log(), ""));
  terminal.close();
  if (typed.trim().toLowerCase() !== expected.toLowerCase())
    throw new UsageError(`That was not ${expected}, so nothing was changed.`);
}
