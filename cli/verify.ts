import { createReadStream } from "node:fs";
import { LIMITS } from "../engine/protocol/limits.ts";
import { decodeRecord } from "../engine/record/decode.ts";
import { fairnessOf, verify } from "../engine/record/fairness.ts";
import { tokenizeInParts } from "../engine/record/large-file.ts";
import { parseTokenizedGames } from "../engine/record/parse.ts";
import type { GameRecord } from "../engine/record/record.ts";
import type { Result } from "../engine/result.ts";
import { fileError, UsageError } from "../infra/usage-error.ts";

async function readUpToLimit(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.recordFileBytes) break;
    }
  } catch (error) {
    throw fileError("read", file, error);
  }
  return Buffer.concat(chunks);
}

function describeUnfairness(record: GameRecord): string {
  const { isCommitted, altered } = fairnessOf(record) ?? {};
  if (!isCommitted || !altered) return "The secret's SHA-256 is not the commitment.";
  const where = altered.move > 0 ? `after move ${altered.move}` : "at the start";
  return `The record has ${altered.recorded} ${where}, where the secret gives ${altered.computed}.`;
}

function valueOf<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new UsageError(`${result.error.message} (${result.error.code})`);
  return result.value;
}

/** Prints a line for each game in a file. Of a large file, only one game at a time is replayed and kept. */
export async function verifyFile(file: string): Promise<void> {
  const text = valueOf(decodeRecord(await readUpToLimit(file), LIMITS.recordFileBytes));
  const unfair = new Map<number, string>();
  let games = 0;
  for (const part of tokenizeInParts(text)) {
    for (const record of valueOf(parseTokenizedGames(valueOf(part)))) {
      const verified = verify(record);
      console.log(JSON.stringify(verified));
      games += 1;
      if (verified.fair === false) unfair.set(games, describeUnfairness(record));
    }
  }
  const lines = [...unfair].map(([number, why]) => (games > 1 ? `Game ${number}: ${why}` : why));
  if (lines.length > 0) throw new UsageError(lines.join("\n"));
}
