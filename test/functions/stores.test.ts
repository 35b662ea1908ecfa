// These run on any DynamoDB: see `scratchTables`.
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { PutCommand, ScanCommand } from "@aws-sdk/lib-dynamodb";
import { expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { clientConfig } from "../../functions/aws.ts";
import { eventStore } from "../../functions/stores/event-store.ts";
import { playerStore } from "../../functions/stores/player-store.ts";
import { sdkTables } from "../../functions/stores/sdk-tables.ts";
import { viewStore } from "../../functions/stores/view-store.ts";
import { watcherStore } from "../../functions/stores/watcher-store.ts";
import { scratchTables } from "../support/tables.ts";

async function open(table, storeOn, ...rest) {
  const { client, access, nameOf } = await scratchTables();
  const tables = sdkTables(new DynamoDBClient({ ...clientConfig(30_000), ...access }));
  return { client, name: nameOf(table), store: storeOn(tables, nameOf(table), ...rest) };
}

const commit = (seq, command = `command-${seq}`, more = {}) => ({
  events: [{ seq, at: 0, type: "stopped", ...more }],
  player: "p",
  command,
});

test("a place in the log is written once", async () => {
  const { store } = await open("Events", eventStore);
  expect([await store.append("g", commit(1, "first")), await store.append("g", commit(1, "second"))]).toEqual(
    [true, false],
  );
  expect(await store.append("other", commit(1))).toBe(true);
  expect(await store.readAfter("g", 0)).toEqual([commit(1, "first")]);
  expect([await store.readAfter("g", 1), await store.readAfter("none", 0)]).toEqual([[], []]);
});

test("whatever JSON an event holds comes back as it was", async () => {
  const { store } = await open("Events", eventStore);
  const values = {
    at: 1_798_189_818_413,
    options: {},
    list: [[], null, 0, -1, 0.5, false, ""],
    text: "Ő 中 🙂",
  };
  await store.append("g", commit(1, "🙂".repeat(8), { ...values, chance: undefined }));
  expect(await store.readAfter("g", 0)).toStrictEqual([commit(1, "🙂".repeat(8), values)]);
});

test("the log is read consistently, in order, through short and empty pages", async () => {
  const { client, name, store } = await open("Events", eventStore);
  const commits = range(12).map((index) => commit(index + 1));
  for (const each of commits.toReversed()) await store.append("g", each);

  const queries = [];
  const stingy = {
    query(input) {
      const { ExclusiveStartKey } = input;
      queries.push(input);
      if (queries.length % 2 === 0) return { Items: [], LastEvaluatedKey: ExclusiveStartKey };
      return client.query({ ...input, Limit: 3 });
    },
  };
  expect(await eventStore(stingy, name).readAfter("g", 1)).toEqual(commits.slice(1));
  expect(queries.map((query) => query.ConsistentRead)).toEqual(Array(7).fill(true));
});

test("a log that the table itself cuts into pages is read whole", async () => {
  const { store } = await open("Events", eventStore);
  const commits = range(8).map((index) => commit(index + 1, undefined, { filler: "x".repeat(300_000) }));
  for (const each of commits) await store.append("g", each);
  expect(await store.readAfter("g", 0)).toEqual(commits);
});

test("an item of a later format is a fault, not a guess", async () => {
  const { client, name, store } = await open("Events", eventStore);
  await client.send(new PutCommand({ TableName: name, Item: { game: "g", seq: 1, v: 2 } }));
  await expect(store.readAfter("g", 0)).rejects.toThrow("format 2");
});

test("a missing table is a fault, not a lost race or an empty log", async () => {
  const { client, name } = await open("Events", eventStore);
  const store = eventStore(client, `${name}-gone`);
  await expect(store.append("g", commit(1))).rejects.toMatchObject({ name: "ResourceNotFoundException" });
  await expect(store.readAfter("g", 0)).rejects.toMatchObject({ name: "ResourceNotFoundException" });
});

test("a new player is known to every function at once, by a token that is not stored", async () => {
  const { client, name, store } = await open("Players", playerStore, Date.now);
  const other = playerStore(client, name, Date.now);
  const { player, token } = await store.create("Ő 🙂");
  expect([await other.identify(token), (await other.find([player.id])).get(player.id)]).toMatchObject([
    player,
    player,
  ]);
  expect([await other.identify(player.id), (await other.find([token])).size]).toEqual([undefined, 0]);
  const { Items } = await client.send(new ScanCommand({ TableName: name, ConsistentRead: true }));
  expect([Items.length, JSON.stringify(Items).includes(token)]).toEqual([2, false]);
});

test("a lifted ban ends at once, also in a function that has seen it", async () => {
  const { client, name, store } = await open("Players", playerStore, Date.now);
  const host = playerStore(client, name, Date.now);
  const { player, token } = await store.create("Ada");
  await host.change(player.id, { banned: true });
  expect((await store.identify(token)).banned).toBe(true);
  await host.change(player.id, { banned: undefined });
  expect((await store.identify(token)).banned).toBeUndefined();
});

test("a watcher is listed once for its game, until it is removed", async () => {
  const { store } = await open("Watchers", watcherStore, Date.now);
  await store.add("g", { connection: "a=" });
  await store.add("g", { connection: "a=", player: "p" });
  await store.add("other", { connection: "b=" });
  expect(await store.list("g")).toMatchObject([{ connection: "a=", player: "p" }]);
  for (const connection of ["a=", "a=", "b="]) await store.remove("g", connection);
  expect([await store.list("g"), await store.list("other")]).toMatchObject([[], [{ connection: "b=" }]]);
});

test("a function recalls the watchers that it last found, less those that it has removed since", async () => {
  const { store } = await open("Watchers", watcherStore, Date.now);
  for (const connection of ["a=", "b="]) await store.add("g", { connection });
  expect(store.recall("g")).toEqual([]);
  await store.list("g");
  await store.remove("g", "a=");
  expect(store.recall("g")).toMatchObject([{ connection: "b=" }]);
});

test("a batch that is too large for one answer is read whole", async () => {
  const { store } = await open("Views", viewStore);
  const keys = range(6).map((index) => ({ key: `g${index}`, part: "card" }));
  for (const key of keys) await store.put({ ...key, seq: 1, data: "x".repeat(300_000) });
  expect((await store.get(keys)).map(({ key }) => key).toSorted()).toEqual(keys.map(({ key }) => key));
});

test("a watcher expires after the longest life of a socket, even while its row is there", async () => {
  let now = 0;
  const { store } = await open("Watchers", watcherStore, () => now);
  await store.add("g", { connection: "old" });
  now = 2 * 3600_000;
  await store.add("g", { connection: "new", player: "p" });
  expect(await store.list("g")).toHaveLength(2);
  now += 120_000;
  expect(await store.list("g")).toEqual([{ connection: "new", player: "p", seenAt: 2 * 3600_000 }]);
});

test("a view's row never goes backwards, even once it has left its list", async () => {
  const { store } = await open("Views", viewStore);
  const key = { key: "g", part: "lobby" };
  const listed = (seq) => ({ ...key, seq, list: "lobby", rank: "a" });
  await store.put(listed(2));
  expect(await store.rerank(key, "b")).toBe("a");
  await store.put(listed(2));
  await expect.poll(() => store.list("lobby", {})).toMatchObject([{ key: "g", rank: "b" }]);
  await store.put({ ...key, seq: 4 });
  await store.put(listed(3));
  expect(await store.rerank(key, "c")).toBeUndefined();
  expect(await store.get([key, { key: "none", part: "card" }])).toEqual([{ ...key, seq: 4 }]);
  await expect.poll(() => store.list("lobby", {})).toEqual([]);
});

test("a batch of any size is read whole, even if DynamoDB leaves keys unprocessed", async () => {
  const { client, name, store } = await open("Views", viewStore);
  const keys = Array.from({ length: 130 }, (_, index) => ({ key: `g${index}`, part: "card" }));
  await Promise.all(keys.map((key) => store.put({ ...key, seq: 1 })));
  const grudging = {
    async batchGet(input) {
      const Keys = input.RequestItems[name].Keys.splice(60);
      return { ...(await client.batchGet(input)), UnprocessedKeys: { [name]: { Keys } } };
    },
  };
  expect(await viewStore(grudging, name).get(keys)).toHaveLength(130);
});
