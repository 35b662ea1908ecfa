import { itemAt } from "../../engine/lists.ts";
import type { EventMetadata } from "../../engine/decider.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import { putNew } from "./conditions.ts";
import { queryAll } from "./query.ts";
import type { Tables } from "./tables.ts";

const FORMAT_VERSION = 1;

/** One accepted command with all its events: one item, written once and never changed. */
export interface Commit<Event extends EventMetadata = GameEvent> {
  readonly events: readonly Event[];
  /** Absent if the site itself acted. */
  readonly player?: string;
  /** The command's id. A log's first commit has none. */
  readonly command?: string;
  /** Only in a game's first commit, and never in an event. */
  readonly secret?: string;
}

/** Holds every log: of games, of championships and of rated results. */
export interface EventStore {
  /** Stores the commit unless another already has its place in the log. Tells whether it did. */
  append<Event extends EventMetadata>(log: string, commit: Commit<Event>): Promise<boolean>;
  /** The commits that begin after event `seq`, in order. */
  readAfter<Event extends EventMetadata = GameEvent>(log: string, seq: number): Promise<Commit<Event>[]>;
}

interface Item<Event extends EventMetadata> extends Commit<Event> {
  /** The log's subject. */
  readonly game: string;
  /** Of the first event. */
  readonly seq: number;
  readonly v: number;
}

export function eventStore(tables: Tables, table: string): EventStore {
  return {
    async append(log, commit) {
      const item = { game: log, seq: itemAt(commit.events, 0).seq, v: FORMAT_VERSION, ...commit };
      return putNew(tables, table, "seq", item);
    },

    async readAfter<Event extends EventMetadata>(log: string, seq: number) {
      const items = await queryAll<Item<Event>>(tables, {
        TableName: table,
        KeyConditionExpression: "game = :log AND seq > :seq",
        ExpressionAttributeValues: { ":log": log, ":seq": seq },
      });
      return items.map(({ game: _log, seq: first, v, ...commit }) => {
        if (v !== FORMAT_VERSION) throw new Error(`This release cannot read format ${v}, at event ${first}`);
        return commit;
      });
    },
  };
}
