// The `Tables` port in memory, for the simulation. Its calls are synchronous. The contract suite tests it too.
import {
  keyAttributes,
  keyOf,
  keySchemaOf,
  TABLE_NAMES,
  TABLES,
} from "../../functions/ports/table-definitions.ts";
import { applyUpdate, meetsCondition } from "../../infra/local/sqlite/items.ts";

/** Text sorts by its code points, as its UTF-8 does, and not as JavaScript's operators would have it. */
function compare(a, b) {
  if (a === b) return 0;
  if (typeof a === "number") return a - b;
  let at = 0;
  while (a.charCodeAt(at) === b.charCodeAt(at)) at += 1;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** A table or an index: items in partitions, each partition in order. */
class SortedItems {
  #partitions = new Map();

  /** `keys` names the partition key, and then the attributes that order the items and tell them apart. */
  constructor(keys) {
    this.keys = keys;
    this.order = keys.slice(1);
  }

  get all() {
    return [...this.#partitions.values()].flat();
  }

  partition(value) {
    return this.#partitions.get(value) ?? [];
  }

  compare(a, b) {
    for (const key of this.order) if (a[key] !== b[key]) return compare(a[key], b[key]);
    return 0;
  }

  find(key) {
    return this.partition(key[this.keys[0]]).findLast((item) => this.compare(item, key) === 0);
  }

  /** Either may be missing. An item without all of the keys is left out, which is what makes an index sparse. */
  replace(before, after) {
    const hasKeys = (item) => item !== undefined && this.keys.every((key) => item[key] !== undefined);
    if (hasKeys(before)) {
      const items = this.partition(before[this.keys[0]]);
      items.splice(items.lastIndexOf(before), 1);
    }
    if (hasKeys(after)) {
      const items = this.partition(after[this.keys[0]]);
      items.splice(items.findLastIndex((item) => this.compare(item, after) < 0) + 1, 0, after);
      this.#partitions.set(after[this.keys[0]], items);
    }
  }
}

/** The choices that the port leaves to an adapter. By default the simplest is made. */
const DEFAULTS = {
  now: () => 0,
  /** How long a write takes to reach the index. */
  indexLagMs: () => 0,
  /** How many of the matching items a page holds. */
  pageSize: (matching) => matching,
  onChange: (_table, _before, _after) => {},
};

const namesOf = (schema) => keyAttributes(schema).map(({ name }) => name);

export class MemoryTables {
  #tables = new Map();
  #options;

  constructor(options = {}) {
    this.#options = { ...DEFAULTS, ...options };
    for (const name of TABLE_NAMES) {
      const [keys, { index }] = [namesOf(TABLES[name]), TABLES[name]];
      const indexed = index && new SortedItems([...namesOf(index), ...keys]);
      this.#tables.set(name, { items: new SortedItems(keys), index: indexed, notIndexedYet: [] });
    }
  }

  /** The same with the promises that the port asks for. */
  get asPort() {
    const methods = ["get", "batchGet", "query", "scan", "put", "update", "delete"];
    return Object.fromEntries(methods.map((name) => [name, async (...args) => this[name](...args)]));
  }

  get(table, key) {
    return this.#tables.get(table).items.find(key);
  }

  /** No order is promised, so this is not the one that was asked for. */
  batchGet(table, keys) {
    return keys.flatMap((key) => this.get(table, key) ?? []).toReversed();
  }

  scan(table, filter) {
    return { items: this.#tables.get(table).items.all.filter((item) => meetsCondition(item, filter)) };
  }

  query(table, { useIndex, partition, from, to, descending, limit = Infinity }, cursor) {
    const source = useIndex ? this.#indexOf(table) : this.#tables.get(table).items;
    const sortKey = keySchemaOf(table, useIndex).sortKey?.name;
    const direction = descending ? -1 : 1;
    const matching = source
      .partition(partition)
      .filter(
        (item) =>
          (from === undefined || compare(item[sortKey], from) >= 0) &&
          (to === undefined || compare(item[sortKey], to) <= 0) &&
          (!cursor?.last || direction * source.compare(item, cursor.last) > 0),
      );
    if (descending) matching.reverse();

    const page = matching.slice(0, this.#options.pageSize(Math.min(limit, matching.length)));
    const isLast = page.length === matching.length && page.length < limit;
    const keysOnly = (item) => Object.fromEntries(source.keys.map((key) => [key, item[key]]));
    // After an empty page, the next starts where this one did.
    return {
      items: useIndex ? page.map(keysOnly) : page,
      cursor: isLast ? undefined : { last: page.at(-1) ?? cursor?.last },
    };
  }

  put(table, item, condition) {
    return this.#write(table, item, condition, () => item) !== false;
  }

  update(table, key, update, condition) {
    return this.#write(table, key, condition, (before) => applyUpdate(before ?? keyOf(table, key), update));
  }

  delete(table, key, condition) {
    return this.#write(table, key, condition, () => undefined) !== false;
  }

  #write(table, key, condition, change) {
    const { items, index, notIndexedYet } = this.#tables.get(table);
    const before = items.find(key);
    if (!meetsCondition(before ?? {}, condition)) return false;
    const changed = change(before);
    // Readers share this copy, since the real code changes nothing in place.
    const after = changed && JSON.parse(JSON.stringify(changed));
    items.replace(before, after);
    if (index) notIndexedYet.push({ before, after, at: this.#options.now() + this.#options.indexLagMs() });
    this.#options.onChange(table, before, after);
    return before ?? {};
  }

  #indexOf(table) {
    const { index, notIndexedYet } = this.#tables.get(table);
    while (notIndexedYet[0]?.at <= this.#options.now()) {
      const { before, after } = notIndexedYet.shift();
      index.replace(before, after);
    }
    return index;
  }
}
