// The tables as a function meets them: with all that DynamoDB is allowed to do, and all that a disk can do wrong.
import { StorageUnavailableError } from "../../../functions/ports/tables.ts";
import { FUNCTIONS } from "../../../infra/system.ts";
import { MemoryTables } from "../../support/memory-tables.ts";
import { Injected } from "../world/faults.ts";

const ACTIONS = {
  put: "PutItem",
  update: "UpdateItem",
  delete: "DeleteItem",
  get: "GetItem",
  batchGet: "BatchGetItem",
  query: "Query",
  scan: "Scan",
};
const WRITES = new Set(["put", "update", "delete"]);

const forTrace = (table, method, input) =>
  table === "Views" && method === "put" ? `${input.key} ${input.part} ${input.seq}` : JSON.stringify(input);

export class Database {
  #world;
  /** By fault, when it ends. */
  #outages = {};

  /** `onChange` is told of each write, at the instant at which it takes effect. */
  constructor(world, onChange) {
    this.#world = world;
    this.memory = new MemoryTables({
      onChange,
      now: () => world.now,
      indexLagMs: () => (world.injects("index lags") ? world.between(100, 4000) : 20),
      pageSize(matching) {
        if (matching > 0 && world.injects("page empty")) return 0;
        return matching > 1 && world.injects("page cut short")
          ? 1 + world.random.below(matching - 1)
          : matching;
      },
    });
  }

  /** `Tables` for one instance of a function. */
  tablesFor(instance) {
    const method =
      (name) =>
      async (table, input, ...rest) => {
        // The adapters make no call for this.
        if (name === "batchGet" && input.length === 0) return [];
        const { actions, indexes } = FUNCTIONS[instance.kind];
        if (!(input?.useIndex ? indexes.includes(table) : actions[table]?.includes(ACTIONS[name]))) {
          this.#world.fail(
            "errors",
            `The stack does not allow ${instance.kind} a ${ACTIONS[name]} on ${table}.`,
          );
        }
        const act = () => {
          if (this.#isDuring("tables down")) throw new Injected("The tables are down");
          const call = () => this.memory[name](table, input, ...rest);
          // On one machine the watchers are in memory.
          return table === "Watchers" ? call() : this.onDisk(call, WRITES.has(name));
        };
        return instance.call(`${name} ${table} ${forTrace(table, name, input)}`, act, WRITES.has(name));
      };
    return Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, method(name)]));
  }

  /** A full disk refuses every write. A failing one fails every other call, and a failed write may be stored anyway. */
  onDisk(call, isWrite) {
    const world = this.#world;
    if (isWrite && this.#isDuring("disk full")) throw new StorageUnavailableError("The disk is full");
    if (!this.#isDuring("disk failing") || world.chance(0.5)) return call();
    if (!isWrite) throw new Injected("The disk cannot be read");
    if (world.chance(0.5)) call();
    throw new StorageUnavailableError("The disk cannot be synced");
  }

  #isDuring(fault) {
    const world = this.#world;
    if (world.now >= (this.#outages[fault] ?? 0) && world.injects(fault)) {
      this.#outages[fault] = Math.min(world.faultsEndAt, world.now + world.between(1000, 60_000));
    }
    return world.now < this.#outages[fault];
  }
}
