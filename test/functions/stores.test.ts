import { PutCommand } from "@aws-sdk/lib-dynamodb";
import { expect, onTestFinished, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { eventStore } from "../../functions/stores/event-store.ts";
import { watcherStore } from "../../functions/stores/watcher-store.ts";
import { openDatabase } from "../../infra/local/database.ts";
import { clientOf, rowsOf } from "../support/tables.ts";

async function open() {
  const database = await openDatabase(undefined);
  onTestFinished(database.close);
  return { database, client: clientOf(database) };
}

const commit = (seq, command = `command-${seq}`) => ({
  events: [{ seq, at: 0, type: "stopped" }],
  player: "p",
  command,
});

test("a place in the log is written once", async () => {
  const store = eventStore((await open()).client, "Events");
  expect([await store.append("g", commit(1, "first")), await store.append("g", commit(1, "second"))]).toEqual(
    [true, false],
  );
  expect(await store.append("other", commit(1))).toBe(true);
  expect(await store.readAfter("g", 0)).toEqual([commit(1, "first")]);
});

test("the log is read consistently, in order, through short and empty pages", async () => {
  const { client } = await open();
  const commits = range(12).map((index) => commit(index + 1));
  await Promise.all(commits.map((each) => eventStore(client, "Events").append("g", each)));

  const queries = [];
  const stingy = {
    send(query) {
      const { ExclusiveStartKey } = query.input;
      queries.push(query.input);
      if (queries.length % 2 === 0) return { Items: [], LastEvaluatedKey: ExclusiveStartKey };
      query.input.Limit = 3;
      return client.send(query);
    },
  };
  expect(await eventStore(stingy, "Events").readAfter("g", 1)).toEqual(commits.slice(1));
  expect(queries.map((query) => query.ConsistentRead)).toEqual(Array(7).fill(true));
});

test("an item of a later format is a fault, not a guess", async () => {
  const { client } = await open();
  await client.send(new PutCommand({ TableName: "Events", Item: { game: "g", seq: 1, v: 2 } }));
  await expect(eventStore(client, "Events").readAfter("g", 0)).rejects.toThrow("format 2");
});

test("a watcher expires after the longest life of a socket, whether or not its row has gone", async () => {
  const { client, database } = await open();
  let now = 0;
  const store = watcherStore(client, "Watchers", () => now);
  await store.add("g", { connection: "old" });
  now = 2 * 3600_000;
  await store.add("g", { connection: "new", player: "p" });
  expect(await store.list("g")).toHaveLength(2);
  now += 120_000;
  expect(await store.list("g")).toEqual([{ connection: "new", player: "p" }]);
  await database.expire(now);
  expect(await rowsOf(database, "Watchers")).toMatchObject([{ connection: "new" }]);
});
