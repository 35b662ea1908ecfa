// DynamoDB in memory, with the six calls of `Tables`. They answer at once. memory-tables.test.ts holds them to dynalite.
import { keysOf, TABLES } from "../../../infra/system.ts";
import { conditionIn, nameIn, updated, valueIn } from "./expressions.ts";
import { SortedItems } from "./sorted-items.ts";

/** As a trip over the wire would make it. Readers share it, as the real code changes nothing in place. */
function storedCopyOf(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.filter((each) => each !== undefined).map(storedCopyOf);
  const copy = {};
  for (const field in value) if (value[field] !== undefined) copy[field] = storedCopyOf(value[field]);
  return copy;
}

const CONDITION_FAILED = Object.assign(new Error("The conditional request failed"), {
  name: "ConditionalCheckFailedException",
});

/** Whatever DynamoDB is free to choose. This one always makes the kindest choice. */
const KINDLY = {
  now: () => 0,
  /** How long a write takes to reach the index, and the copy that serves inconsistent reads. */
  lagMs: () => 0,
  /** How many of the items that are due a page holds. */
  pageSize: (due) => due,
  /** How many of a batch's keys are read. */
  keysRead: (asked) => asked,
  /** Told of each change. */
  changed: (_table, _before, _after) => {},
};

const UNDERSTOOD = new Set(
  `TableName IndexName Item Key Keys ConsistentRead ConditionExpression KeyConditionExpression UpdateExpression
  ExpressionAttributeNames ExpressionAttributeValues ExclusiveStartKey Limit ScanIndexForward ReturnValues`.split(
    /\s+/,
  ),
);

export class MemoryTables {
  #tables = new Map();
  #whims;

  constructor(whims = {}) {
    this.#whims = { ...KINDLY, ...whims };
    for (const [name, spec] of Object.entries(TABLES)) {
      const keys = keysOf(spec).map((key) => key.name);
      const index = spec.index && new SortedItems([...keysOf(spec.index).map((key) => key.name), ...keys]);
      this.#tables.set(name, {
        items: new SortedItems(keys),
        copy: new SortedItems(keys),
        index,
        lagging: [],
      });
    }
  }

  /** Not a call of `Tables`: the truth, for the checks. */
  itemsOf(table) {
    return this.#tables.get(table).items.all;
  }

  put(input) {
    return this.#write(input, input.Item, () => input.Item);
  }

  update(input) {
    return this.#write(input, input.Key, (before) => updated(before ?? input.Key, input));
  }

  delete(input) {
    return this.#write(input, input.Key, () => undefined);
  }

  get(input) {
    return { Item: this.#source(input).find(input.Key) };
  }

  batchGet({ RequestItems }) {
    const answer = { Responses: {}, UnprocessedKeys: {} };
    for (const [TableName, request] of Object.entries(RequestItems)) {
      const source = this.#source({ TableName, ...request });
      const read = this.#whims.keysRead(request.Keys.length);
      // In no promised order, so not in the one that was asked for.
      const found = request.Keys.slice(0, read).flatMap((key) => source.find(key) ?? []);
      answer.Responses[TableName] = found.toReversed();
      const Keys = request.Keys.slice(read);
      if (Keys.length > 0) answer.UnprocessedKeys[TableName] = { ...request, Keys };
    }
    return answer;
  }

  query(input) {
    const { KeyConditionExpression: condition, ExclusiveStartKey: from, Limit = Infinity } = input;
    const source = this.#source(input);
    const [name, , value] = condition.split(" ");
    if (nameIn(input, name) !== source.keys[0])
      throw new Error(`"${condition}" must name the partition first`);
    const direction = input.ScanIndexForward === false ? -1 : 1;
    const matches = conditionIn(input, condition);
    const due = source
      .partition(valueIn(input, value))
      .filter(
        (item) => matches(item) && (!from?.[source.keys[1]] || direction * source.compare(item, from) > 0),
      );
    if (direction < 0) due.reverse();

    const page = due.slice(0, this.#whims.pageSize(Math.min(Limit, due.length)));
    const isLast = page.length === due.length && page.length < Limit;
    return {
      Items: input.IndexName ? page.map((item) => source.keyOf(item)) : page,
      // After an empty page, the next starts where this one did.
      LastEvaluatedKey: isLast ? undefined : page.length > 0 ? source.keyOf(page.at(-1)) : (from ?? {}),
    };
  }

  #write(input, key, change) {
    const table = this.#table(input);
    const before = table.items.find(key);
    const condition = input.ConditionExpression;
    if (condition && !conditionIn(input, condition)(before ?? {})) throw CONDITION_FAILED;
    const after = storedCopyOf(change(before));
    table.items.replace(before, after);
    table.lagging.push({ before, after, at: this.#whims.now() + this.#whims.lagMs(input.TableName) });
    this.#whims.changed(input.TableName, before, after);
    return { Attributes: { ALL_OLD: before, ALL_NEW: after }[input.ReturnValues] };
  }

  /** Only a consistent read of the table itself is sure to see the latest write. */
  #source(input) {
    const { items, copy, index, lagging } = this.#table(input);
    if (input.ConsistentRead && !input.IndexName) return items;
    while (lagging[0]?.at <= this.#whims.now()) {
      const { before, after } = lagging.shift();
      for (const each of [copy, index]) each?.replace(before, after);
    }
    return input.IndexName ? index : copy;
  }

  #table(input) {
    for (const field in input) {
      if (!UNDERSTOOD.has(field)) throw new Error(`The tables in memory do not know ${field}`);
    }
    return this.#tables.get(input.TableName);
  }
}
