import { expect, test } from "vitest";
import { Random } from "../../engine/bots/random.ts";
import { range } from "../../engine/lists.ts";
import { getAll, queryAll } from "../../functions/stores/query.ts";
import { scratchTables } from "../support/tables.ts";
import { MemoryTables } from "./aws/memory-tables.ts";

/** A call on the Views table in each shape that the stores use. Few values, so that calls meet each other's rows. */
function randomCall(random, TableName) {
  // The last two are in one order as UTF-8, and in the other as JavaScript's strings.
  const text = () => random.pick(["a", "ab", "b", "\uffee", "\u{10ffff}"]);
  const Key = { key: random.pick(["x", "y"]), part: text() };
  const seq = random.below(12);
  const listed = random.pick([{}, { list: "all", rank: `${text()}${Key.key}${Key.part}` }]);
  const condition = (ConditionExpression, values) => ({
    ConditionExpression,
    ExpressionAttributeValues: values,
  });
  const guard = random.pick([
    {},
    condition("attribute_not_exists(seq)"),
    condition("attribute_exists(seq) AND seq <> :seq", { ":seq": seq }),
    condition(`attribute_not_exists(seq) OR seq ${random.pick(["<", "<=", "=", ">="])} :seq`, {
      ":seq": seq,
    }),
  ]);
  const update = (UpdateExpression, values) => ({
    TableName,
    Key,
    ...guard,
    UpdateExpression,
    ExpressionAttributeNames: { "#data": "data" },
    ExpressionAttributeValues: { ...guard.ExpressionAttributeValues, ...values },
    ReturnValues: random.pick(["ALL_OLD", "ALL_NEW", "NONE"]),
  });
  const [IndexName, group, order, value] = random.pick([
    [undefined, "key", "part", Key.key],
    ["Lists", "list", "rank", "all"],
  ]);
  const query = (sortCondition, values) => ({
    TableName,
    IndexName,
    KeyConditionExpression: `#group = :value AND ${sortCondition}`,
    ExpressionAttributeNames: { "#group": group, "#order": order },
    ExpressionAttributeValues: { ":value": value, ...values },
    ScanIndexForward: random.pick([true, false]),
    Limit: random.pick([undefined, 1, 3]),
  });
  const put = {
    TableName,
    Item: { ...Key, seq, ...listed, data: { gone: undefined, all: [seq, null] } },
    ...guard,
  };
  return random.pick([
    ["put", put],
    ["put", put],
    ["delete", { TableName, Key, ...guard }],
    ["update", update("ADD uses :one SET #data = :seen,seq = :one", { ":one": 1, ":seen": true })],
    ["update", update("ADD uses :two REMOVE #data, seq", { ":two": 2 })],
    ["get", { TableName, Key, ConsistentRead: true }],
    ["getAll", ["a", "ab", "b"].map((part) => ({ ...Key, part }))],
    ["queryAll", query("#order > :from", { ":from": text() })],
    ["queryAll", query("begins_with(#order, :from)", { ":from": "a" })],
    ["queryAll", query("#order BETWEEN :from AND :to", { ":from": "ab", ":to": "\u{10ffff}" })],
  ]);
}

async function outcomeOf(tables, TableName, [method, input]) {
  if (method === "queryAll") return queryAll(tables, input);
  if (method === "getAll") return new Set(await getAll(tables, TableName, input));
  try {
    const { Item, Attributes } = await tables[method](input);
    return { Item, Attributes };
  } catch (error) {
    return error.name;
  }
}

test("the tables in memory answer as dynalite does, however they cut their pages and batches", async () => {
  const { client, nameOf } = await scratchTables();
  const whims = new Random(1);
  const memory = new MemoryTables({
    pageSize: (due) => whims.below(due + 1),
    keysRead: (asked) => whims.pick([asked, asked, 1]),
  });
  const [forDynalite, forMemory] = [new Random(2), new Random(2)];
  const outcomes = [];
  for (const _ of range(300)) {
    const call = randomCall(forDynalite, nameOf("Views"));
    outcomes.push(await outcomeOf(client, nameOf("Views"), call));
    const outcome = await outcomeOf(memory, "Views", randomCall(forMemory, "Views"));
    expect(outcome, JSON.stringify(call)).toEqual(outcomes.at(-1));
  }
  expect(outcomes).toContain("ConditionalCheckFailedException");
  expect(outcomes.filter((outcome) => outcome.length === 3).length).toBeGreaterThan(3);
});

test("an index and an inconsistent read lag behind a write, and a consistent read does not", async () => {
  let now = 0;
  const memory = new MemoryTables({ now: () => now, lagMs: () => 100 });
  const [TableName, Key] = ["Views", { key: "x", part: "a" }];
  memory.put({ TableName, Item: { ...Key, list: "all", rank: "1" } });
  const inList = { KeyConditionExpression: "list = :list", ExpressionAttributeValues: { ":list": "all" } };
  const seen = () =>
    [
      memory.get({ TableName, Key, ConsistentRead: true }).Item,
      memory.get({ TableName, Key }).Item,
      memory.query({ TableName, IndexName: "Lists", ...inList }).Items[0],
    ].map(Boolean);
  expect(seen()).toEqual([true, false, false]);
  now = 100;
  expect(seen()).toEqual([true, true, true]);
});

test("what the tables in memory do not know, they refuse", () => {
  const put = (more) => () => new MemoryTables().put({ TableName: "Scratch", Item: { key: "x" }, ...more });
  expect(put({ ConditionExpression: "NOT contains(a, b)" })).toThrow("cannot read");
  expect(put({ Expected: {} })).toThrow("do not know Expected");
});
