// Reads the Events table as it is stored, for the commands that work on all of it.
import { queryAll, scanAll, type Item, type Tables } from "../../functions/ports/tables.ts";

/** How many streams are read or written at a time. The SDK keeps up to 50 connections. */
export const CONCURRENCY = 32;

/** The id of every stream. `onFound` is called for each. */
export async function allStreamIds(tables: Tables, onFound: () => void): Promise<string[]> {
  const ids: string[] = [];
  for await (const { game } of scanAll(tables, "Events", [{ attribute: "seq", is: "equal", value: 1 }])) {
    ids.push(String(game));
    onFound();
  }
  return ids;
}

/** The items of one stream, in order. */
export const itemsOfStream = (tables: Tables, streamId: string): Promise<Item[]> =>
  queryAll(tables, "Events", { partition: streamId });
