// The tables as a function meets them: over a network, with the whims that DynamoDB is allowed.
import { FUNCTIONS, TABLES } from "../../../infra/system.ts";
import { Injected } from "../world/faults.ts";
import { MemoryTables } from "./memory-tables.ts";

const ACTIONS = {
  put: "PutItem",
  update: "UpdateItem",
  delete: "DeleteItem",
  get: "GetItem",
  batchGet: "BatchGetItem",
  query: "Query",
};
const WRITES = new Set(["put", "update", "delete"]);

/** For the trace. */
function gistOf(table, { Item, Key, ExpressionAttributeValues: values }) {
  if (table === "Views" && Item) return `${Item.key} ${Item.part} ${Item.seq}`;
  return JSON.stringify(Item ?? Key ?? values) ?? "";
}

export class DynamoDB {
  #world;
  #downUntil = 0;

  /** `changed` is told of each write, at the instant at which it takes effect. */
  constructor(world, changed) {
    this.#world = world;
    const { random } = world;
    this.memory = new MemoryTables({
      changed,
      now: () => world.now,
      lagMs: (table) => (TABLES[table].index && world.strikes("index lags") ? world.between(100, 4000) : 20),
      pageSize(due) {
        if (due > 0 && world.strikes("page empty")) return 0;
        return due > 1 && world.strikes("page cut short") ? 1 + random.below(due - 1) : due;
      },
      keysRead: (asked) =>
        asked > 1 && world.strikes("keys left unprocessed") ? 1 + random.below(asked - 1) : asked,
    });
  }

  /** `Tables` for one instance of a function. */
  tablesFor(instance) {
    const method = (name) => (input) => {
      const table = input.TableName ?? Object.keys(input.RequestItems)[0];
      const { actions, indexes } = FUNCTIONS[instance.kind];
      if (!(input.IndexName ? indexes.includes(table) : actions[table]?.includes(ACTIONS[name]))) {
        this.#world.fail(
          "errors",
          `The stack does not allow ${instance.kind} a ${ACTIONS[name]} on ${table}.`,
        );
      }
      const act = () => {
        if (this.#isDown()) throw new Injected("The tables are down");
        return this.memory[name](input);
      };
      return instance.call(`${name} ${table} ${gistOf(table, input)}`, act, WRITES.has(name));
    };
    return Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, method(name)]));
  }

  #isDown() {
    const world = this.#world;
    if (world.now >= this.#downUntil && world.strikes("tables down")) {
      this.#downUntil = Math.min(world.calmAt, world.now + world.between(1000, 60_000));
    }
    return world.now < this.#downUntil;
  }
}
