import { GetCommand } from "@aws-sdk/lib-dynamodb";
import { isDeepStrictEqual } from "node:util";
import pMap from "p-map";
import { itemAt } from "../../engine/lists.ts";
import type { Created } from "../../engine/match/events.ts";
import { putNew } from "../../functions/stores/conditions.ts";
import { hasErased, playerStore } from "../../functions/stores/player-store.ts";
import { isKind, type Kind } from "../../functions/subjects.ts";
import { KEPT_TABLES, keyOf, TABLES, type TableName } from "../../infra/system.ts";
import { UsageError } from "../../infra/usage-error.ts";
import { AT_ONCE, itemsOfLog, type Item } from "../items.ts";
import { withPlace, type Place, type PlaceOptions } from "../place.ts";
import { counted, withProgress } from "../progress.ts";
import { entriesIn } from "./file.ts";
import { Tally } from "./tally.ts";

type Outcome = "written" | "there" | "different";

export interface Restored {
  /** The games' ids, by what became of each. */
  readonly games: Readonly<Record<Outcome, unknown[]>>;
  readonly differentPlayerItems: number;
}

export async function restore(file: string, options: PlaceOptions): Promise<void> {
  const tally = await checkBackup(file);
  await withPlace(options, { doing: "write", tables: KEPT_TABLES }, async (place) => {
    console.log(`Restoring ${tally} to ${place.name}. If this is cut short, run it again.`);
    const { games, differentPlayerItems } = await restoreBackup(file, tally, place);
    console.log(`Restored ${counted(games.written.length, "game")}. Already there: ${games.there.length}.`);
    if (differentPlayerItems > 0) {
      console.log(
        `Kept as the site has them: ${counted(differentPlayerItems, "differing record")} of players.`,
      );
    }
    if (games.different.length === 0) return;
    throw new UsageError(
      `Kept as the site has them, since their events differ from the backup's: ${games.different.join(", ")}`,
    );
  });
}

/** Nothing can be taken out of a log again, so a file is read to its end before any of it is written. */
export async function checkBackup(file: string): Promise<Tally> {
  const tally = new Tally();
  for await (const entry of entriesIn(file)) tally.add(entry);
  return tally;
}

/** Adds what is missing and changes nothing that is there, so it can be cut short and run again. */
export async function restoreBackup(file: string, tally: Tally, place: Place): Promise<Restored> {
  const games: Restored["games"] = { written: [], there: [], different: [] };
  let differentPlayerItems = 0;
  // The players come first, so that no game shows without its names.
  await withProgress("Restoring players", tally.players, (advance) =>
    eachAtOnce(itemsIn(file, "Players"), async (item) => {
      if ((await add(place, "Players", item)) === "different") differentPlayerItems += 1;
      if (isKind("player", item.key)) advance();
    }),
  );
  // Each log is followed up as it arrives. So results come before their games, which would be counted anew in another
  // order, and games before their championships, which would create them anew.
  await eachAtOnce(logsIn(file, "ratings"), (items) => restoreResults(place, items));
  await withProgress("Restoring games", tally.games, (advance) =>
    eachAtOnce(logsIn(file, "game"), async (items) => {
      games[await restoreLog(place, items)].push(itemAt(items, 0).game);
      advance();
    }),
  );
  await eachAtOnce(logsIn(file, "championship"), async (items) => {
    if ((await restoreLog(place, items)) === "different") games.different.push(itemAt(items, 0).game);
  });
  await eachAtOnce(itemsIn(file, "Chat"), (item) => restoreMessage(place, item));
  return { games, differentPlayerItems };
}

const eachAtOnce = <Value>(
  values: AsyncIterable<Value>,
  work: (value: Value) => Promise<unknown>,
): Promise<unknown> => pMap(values, work, { concurrency: AT_ONCE });

async function* itemsIn(file: string, wanted: TableName): AsyncGenerator<Item> {
  for await (const { table, item } of entriesIn(file)) if (table === wanted) yield item;
}

async function* logsIn(file: string, kind: Kind): AsyncGenerator<Item[]> {
  let items: Item[] = [];
  for await (const item of itemsIn(file, "Events")) {
    if (!isKind(kind, item.game)) continue;
    if (items[0] && items[0].game !== item.game) {
      yield items;
      items = [];
    }
    items.push(item);
  }
  if (items.length > 0) yield items;
}

/** Unless its player has erased it since the backup. */
async function restoreMessage(place: Place, item: Item): Promise<void> {
  const players = playerStore(place.client, place.nameOf("Players"), Date.now);
  const [player] = (await players.find([String(item.player)])).values();
  if (!hasErased(player, Number(item.at))) await add(place, "Chat", item);
}

/** Any beginning of this log is a whole one. A site that has counted other games keeps its own, and counts these after them. */
async function restoreResults(place: Place, items: readonly Item[]): Promise<void> {
  for (const item of items) if ((await add(place, "Events", item)) === "different") return;
}

/**
 * The first item goes in last: until it stands there is no game, so nothing can act on half a log.
 * The others go in order and stop at a difference, so a log never has a gap or follows on from another's move.
 */
async function restoreLog(place: Place, items: readonly Item[]): Promise<Outcome> {
  const first = itemAt(items, 0);
  const stored = await itemsOfLog(place, first.game);
  const isBegun = stored[0]?.seq === 1;
  const expected = isBegun ? items : items.slice(1);
  const agrees = stored
    .slice(0, expected.length)
    .every((item, index) => isDeepStrictEqual(item, expected[index]));
  if (!agrees) return "different";
  // The site would find each of the old deadlines passed, and end the game halfway through its log. A bot would answer old moves.
  const [{ clock, listed, bots } = {}] = first.events as Partial<Created>[];
  if (isBegun && place.isRunning && (clock || listed || bots) && stored.length < items.length)
    return "different";

  const missing = [...expected.slice(stored.length), ...(isBegun ? [] : [first])];
  for (const item of missing) if ((await add(place, "Events", item)) === "different") return "different";
  return missing.length > 0 ? "written" : "there";
}

async function add({ client, nameOf }: Place, table: TableName, item: Item): Promise<Outcome> {
  const name = nameOf(table);
  if (await putNew(client, name, TABLES[table].partitionKey.name, item)) return "written";
  const Key = keyOf(table, item);
  const { Item: stored } = await client.send(new GetCommand({ TableName: name, Key, ConsistentRead: true }));
  return isDeepStrictEqual(stored, item) ? "there" : "different";
}
