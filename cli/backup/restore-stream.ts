import { isDeepStrictEqual } from "node:util";
import { itemAt } from "../../engine/lists.ts";
import type { Created, GameEvent } from "../../engine/match/events.ts";
import { keyOf, TABLES, type TableName } from "../../functions/ports/table-definitions.ts";
import type { Item, Tables } from "../../functions/ports/tables.ts";
import type { SiteTables } from "../site-tables/site-tables.ts";
import { itemsOfStream } from "../site-tables/streams.ts";

/**
 * "incomplete": the site has only the start of the stream, and must be stopped before the rest is added.
 * "unreadable": this release cannot fold it.
 */
export type RestoreStatus = "written" | "present" | "different" | "incomplete" | "unreadable";

/**
 * Writes the items that a stream lacks, and then any commits that `commitsAfter` makes for them.
 * The first item is written last. Until it is there the stream does not exist, so nothing acts on half of it.
 * The others are written in order and stop at a difference, so a stream never has a gap or mixes two histories.
 */
export async function restoreStream(
  { tables, isRunning }: SiteTables,
  items: readonly Item[],
  commitsAfter: (items: readonly Item[]) => Item[] | "unreadable" = () => [],
): Promise<RestoreStatus> {
  const first = itemAt(items, 0);
  const stored = await itemsOfStream(tables, String(first.game));
  const exists = stored[0]?.seq === 1;
  const expected = exists ? items : items.slice(1);
  const agrees = stored
    .slice(0, expected.length)
    .every((item, index) => isDeepStrictEqual(item, expected[index]));
  if (!agrees) return "different";
  if (exists && stored.length >= items.length) return "present";

  // A restore that was cut short may have stored a commit of its own already.
  const added = commitsAfter([...items, ...stored.slice(expected.length)]);
  if (added === "unreadable") return added;
  // A running site would end such a game halfway through at an old deadline, let a bot answer old moves, or
  // go on drawing with the old secret.
  const [{ clock, listed, bots } = {}] = first.events as Partial<Created>[];
  const hasBots =
    bots || items.some(({ events }) => (events as GameEvent[]).some(({ type }) => type === "bot-set"));
  if (exists && isRunning && (clock || listed || hasBots || added.length > 0)) return "incomplete";

  const missing = [...expected.slice(stored.length), ...(exists ? [] : [...added, first])];
  for (const [index, item] of missing.entries()) {
    // Cut short between its last item and the added commit, a stream that exists would later look complete. That
    // case arises only in a data folder, where writes that start together share a transaction.
    const together = exists && index === missing.length - 1 ? [item, ...added] : [item];
    const statuses = await Promise.all(together.map((each) => putIfMissing(tables, "Events", each)));
    if (statuses.includes("different")) return "different";
  }
  return "written";
}

export async function putIfMissing(tables: Tables, table: TableName, item: Item): Promise<RestoreStatus> {
  if (await tables.put(table, item, [{ attribute: TABLES[table].partitionKey.name, is: "missing" }]))
    return "written";
  return isDeepStrictEqual(await tables.get(table, keyOf(table, item)), item) ? "present" : "different";
}
