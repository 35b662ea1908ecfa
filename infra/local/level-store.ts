// Where dynalite's operations keep their data, under the same keys as in its own store. That one leaves
// the iterator of every query open, reads every key to list the tables, and goes to a thread for each get.
import { Lock } from "lock";
import { MemoryLevel } from "memory-level";
import { Readable } from "node:stream";

export type Stored = Readonly<Record<string, unknown>>;

type Range = Partial<Record<"gt" | "gte" | "lt" | "lte", string>>;

interface Cursor {
  nextv(size: number): Promise<unknown[]>;
  close(): Promise<void>;
}

/** What LevelDB and its twin in memory have in common. */
export interface KeyValues {
  getSync(key: string): Stored | undefined;
  put(key: string, value: Stored): Promise<void>;
  del(key: string): Promise<void>;
  values(range: Range): Cursor;
  close(): Promise<void>;
}

export type Done<Value = void> = (error?: unknown, value?: Value) => void;

export async function inMemory(): Promise<KeyValues> {
  const level = new MemoryLevel<string, Stored>({ valueEncoding: "json", storeEncoding: "utf8" });
  await level.open();
  return level;
}

const BATCH = 100;

function streamOf(cursor: Cursor): Readable {
  return new Readable({
    objectMode: true,
    read() {
      cursor.nextv(BATCH).then(
        (values) => (values.length > 0 ? values : [null]).forEach((value) => this.push(value)),
        (error: Error) => this.destroy(error),
      );
    },
    destroy: (error, done) => void cursor.close().then(() => done(error), done),
  });
}

/** The keys that start with one name: a table's items, or an index's. */
class Section {
  readonly lock = Lock();
  readonly #level: KeyValues;
  readonly #prefix: string;

  constructor(level: KeyValues, name: string) {
    this.#level = level;
    this.#prefix = `${name}~`;
  }

  get(key: string, done: Done<Stored>): void {
    let value: Stored | undefined;
    try {
      value = this.#level.getSync(this.#prefix + key);
    } catch (error) {
      return done(error);
    }
    done(undefined, value);
  }

  put(key: string, value: Stored, done: Done): void {
    this.#level.put(this.#prefix + key, value).then(() => done(), done);
  }

  del(key: string, done: Done): void {
    this.#level.del(this.#prefix + key).then(() => done(), done);
  }

  createValueStream({ gt, gte = "", lt = "\u007f", lte, ...rest }: Range): Readable {
    const from = gt === undefined || gte ? { gte: this.#prefix + gte } : { gt: this.#prefix + gt };
    const to = lte === undefined ? { lt: this.#prefix + lt } : { lte: this.#prefix + lte };
    return streamOf(this.#level.values({ ...rest, ...from, ...to }));
  }
}

const NO_TABLE = {
  statusCode: 400,
  body: { __type: "ResourceNotFoundException", message: "Requested resource not found" },
};

export class LevelStore {
  readonly options = { createTableMs: 0, maxItemSize: 400 * 1024 };
  readonly tableDb: Section;
  readonly #sections = new Map<string, Section>();
  readonly #levelOf: (table?: string) => KeyValues;

  /** `levelOf` tells where a table's items are, and without a name, where the tables' descriptions are. */
  constructor(levelOf: (table?: string) => KeyValues) {
    this.#levelOf = levelOf;
    this.tableDb = new Section(levelOf(), "table");
  }

  getItemDb(table: string): Section {
    return this.#section(table, `item-${table}`);
  }

  getIndexDb(kind: string, table: string, index: string): Section {
    return this.#section(table, `index-${kind.toLowerCase()}~${table}~${index}`);
  }

  /** Only DescribeTable passes something before `done`. */
  getTable(name: string, ...rest: [Done<Stored>] | [false, Done<Stored>]): void {
    const done = rest.length === 1 ? rest[0] : rest[1];
    this.tableDb.get(name, (error, table) => done(error ?? (table ? undefined : NO_TABLE), table));
  }

  #section(table: string, name: string): Section {
    const section = this.#sections.get(name) ?? new Section(this.#levelOf(table), name);
    this.#sections.set(name, section);
    return section;
  }
}
