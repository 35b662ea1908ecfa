// The backup file: a first line that names the format, a line for each item, and a last line that seals them.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import * as z from "zod/mini";
import { parseJson } from "../../engine/protocol/parse.ts";
import { KEPT_TABLES, type TableName } from "../../infra/system.ts";
import { fileError, UsageError } from "../../infra/usage-error.ts";
import type { Item } from "../items.ts";
import { linesOf } from "../lines.ts";

const FORMAT = "hexroom-backup";
const FORMAT_VERSION = 1;

/** An item exactly as it is stored. A log's items follow one another, in order. */
export interface Entry {
  readonly table: TableName;
  readonly item: Item;
}

const First = z.object({ format: z.literal(FORMAT), v: z.int() });
const Middle = z.object({ table: z.string(), item: z.record(z.string(), z.unknown()) });
const Last = z.object({ sha256: z.string() });

const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

export async function* backupLines(entries: AsyncIterable<Entry>, at: number): AsyncGenerator<string> {
  yield lineOf({ format: FORMAT, v: FORMAT_VERSION, at });
  const hash = createHash("sha256");
  for await (const entry of entries) {
    const line = lineOf(entry);
    hash.update(line);
    yield line;
  }
  yield lineOf({ sha256: hash.digest("hex") });
}

/** Only at its end does this know that the file is whole, so read it through once before trusting any of it. */
export async function* entriesIn(file: string): AsyncGenerator<Entry> {
  const fault = (problem: string): UsageError => new UsageError(`${file} ${problem}`);
  const notOne = fault("is not a Hexroom backup. If it is compressed, unpack it first.");
  const tooNew = fault("was made by a later release of Hexroom. Upgrade this one first.");
  const hash = createHash("sha256");
  let hasUnknownTable = false;
  let state: "first" | "items" | "sealed" = "first";
  try {
    for await (const { number, text } of linesOf(createReadStream(file))) {
      const json = parseJson(text ?? "");
      const value = json.ok ? json.value : undefined;
      if (state === "first") {
        const first = First.safeParse(value).data;
        if (!first) throw notOne;
        if (first.v !== FORMAT_VERSION) throw tooNew;
        state = "items";
        continue;
      }
      if (state === "sealed") throw fault(`goes on after its end, at line ${number}.`);
      const entry = Middle.safeParse(value).data;
      if (entry) {
        const table = KEPT_TABLES.find((name) => name === entry.table);
        hash.update(lineOf(entry));
        if (table) yield { table, item: entry.item };
        else hasUnknownTable = true;
        continue;
      }
      const last = Last.safeParse(value).data;
      if (!last) throw fault(`is damaged or cut short at line ${number}.`);
      if (last.sha256 !== hash.digest("hex"))
        throw fault("has been changed or damaged: its checksum is wrong.");
      if (hasUnknownTable) throw tooNew;
      state = "sealed";
    }
  } catch (error) {
    throw fileError("read", file, error);
  }
  if (state !== "sealed")
    throw fault(state === "first" ? "is empty." : "is cut short: its last line is missing.");
}
