import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseJson } from "../../engine/protocol/parse.ts";

/** Work that is not done yet, noted so that it outlasts a crash. Each call has taken effect when it returns. */
export interface Journal<Entry> {
  keep(name: string, entry: Entry): void;
  drop(name: string): void;
  /** What an earlier run has left. */
  left(): Entry[];
}

/** A file for each entry, in a subfolder of the data folder. Without a data folder nothing need outlast anything. */
export function journalIn<Entry>(data: string | undefined, subfolder: string): Journal<Entry> {
  if (data === undefined) return { keep() {}, drop() {}, left: () => [] };
  const folder = join(data, "pending", subfolder);
  mkdirSync(folder, { recursive: true });
  const fileOf = (name: string): string => join(folder, createHash("sha256").update(name).digest("hex"));
  return {
    keep: (name, entry) => writeFileSync(fileOf(name), JSON.stringify(entry)),
    drop: (name) => rmSync(fileOf(name), { force: true }),
    left: () =>
      readdirSync(folder, { withFileTypes: true }).flatMap((file) => {
        const json = file.isFile() ? parseJson(readFileSync(join(folder, file.name), "utf8")) : undefined;
        // A crash while a file is written comes before the work that it was to note.
        return json?.ok ? [json.value as Entry] : [];
      }),
  };
}
