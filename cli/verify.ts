import { createReadStream } from "node:fs";
import { decodeRecord, MAX_BYTES_TO_READ } from "../engine/record/decode.ts";
import { fairnessOf, verify } from "../engine/record/fairness.ts";
import { parseRecords } from "../engine/record/parse.ts";
import type { GameRecord } from "../engine/record/record.ts";
import { fileError, UsageError } from "../infra/usage-error.ts";

async function readUpToLimit(file: string): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length >= MAX_BYTES_TO_READ) break;
    }
  } catch (error) {
    throw fileError("read", file, error);
  }
  return bytes;
}

function describeUnfairness(record: GameRecord): string {
  const { isCommitted, altered } = fairnessOf(record) ?? {};
  if (!isCommitted || !altered) return "The secret's SHA-256 is not the commitment.";
  const where = altered.move > 0 ? `after move ${altered.move}` : "at the start";
  return `The record has ${altered.recorded} ${where}, where the secret gives ${altered.computed}.`;
}

/** Prints a line for each game in a file. */
export async function verifyFile(file: string): Promise<void> {
  const text = decodeRecord(await readUpToLimit(file));
  const records = text.ok ? parseRecords(text.value) : text;
  if (!records.ok) throw new UsageError(`${records.error.message} (${records.error.code})`);
  const unfair = records.value.flatMap((record, index) => {
    const verified = verify(record);
    console.log(JSON.stringify(verified));
    const which = records.value.length > 1 ? `Game ${index + 1}: ` : "";
    return verified.fair === false ? [which + describeUnfairness(record)] : [];
  });
  if (unfair.length > 0) throw new UsageError(unfair.join("\n"));
}
