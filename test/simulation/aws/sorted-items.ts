import { compare } from "./expressions.ts";

/** A table, or an index of one: items in partitions, each partition in order. */
export class SortedItems {
  #partitions = new Map();
  #order;

  /** `keys` names the partition's key, and then whatever sorts the items and tells them apart. */
  constructor(keys) {
    this.keys = keys;
    this.#order = keys.slice(1);
  }

  get all() {
    return [...this.#partitions.values()].flat();
  }

  keyOf(item) {
    return Object.fromEntries(this.keys.map((key) => [key, item[key]]));
  }

  partition(value) {
    return this.#partitions.get(value) ?? [];
  }

  compare(a, b) {
    for (const key of this.#order) if (a[key] !== b[key]) return compare(a[key], b[key]);
    return 0;
  }

  find(key) {
    return this.partition(key[this.keys[0]]).findLast((item) => this.compare(item, key) === 0);
  }

  /** Either may be missing. An item without all of the keys is left out, which is what makes an index sparse. */
  replace(before, after) {
    if (this.#hasKeys(before)) {
      const items = this.partition(before[this.keys[0]]);
      items.splice(items.lastIndexOf(before), 1);
    }
    if (this.#hasKeys(after)) {
      const items = this.partition(after[this.keys[0]]);
      items.splice(items.findLastIndex((item) => this.compare(item, after) < 0) + 1, 0, after);
      this.#partitions.set(after[this.keys[0]], items);
    }
  }

  #hasKeys(item) {
    return item !== undefined && this.keys.every((key) => item[key] !== undefined);
  }
}
