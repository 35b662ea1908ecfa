import type { EventMetadata } from "../../engine/decider.ts";
import { queryAll, type Item, type Tables } from "../ports/tables.ts";

const FORMAT_VERSION = 1;

/** What is stored with a command's events, and never served. */
export interface CommitMetadata {
  /** Who sent the command. Absent if the site itself did. */
  readonly player?: string;
  /** The id that the player gave the command. A stream's first commit has none. */
  readonly command?: string;
  /** It decides a game's draws and rolls from here on. The first commit has one, and so has that of a restore. */
  readonly secret?: string;
}

/** One accepted command with all its events. It is one item, which is written once and never changed. */
export interface Commit<Event extends EventMetadata> extends CommitMetadata {
  readonly events: readonly Event[];
}

/** Holds the streams of all games, championships, pairings, ratings and moderation. A stream's version is the `seq` of its last event. */
export interface EventStore {
  /** Stores the commit if the stream is still at the expected version. Returns whether it did. */
  append(streamId: string, expectedVersion: number, commit: Commit<EventMetadata>): Promise<boolean>;
  /** The commits that come after this version, in order. */
  readAfter<Event extends EventMetadata>(streamId: string, version: number): Promise<Commit<Event>[]>;
}

interface StoredCommit<Event extends EventMetadata> extends Commit<Event> {
  /** The stream's id, whatever its kind. The name is part of the stored format. */
  readonly game: string;
  /** The `seq` of the commit's first event. */
  readonly seq: number;
  readonly v: number;
}

/** The item for a commit. Any other commit that follows this version has the same key, so only one is stored. */
export const commitItem = (streamId: string, version: number, commit: Commit<EventMetadata>): Item => ({
  game: streamId,
  seq: version + 1,
  v: FORMAT_VERSION,
  ...commit,
});

export function commitIn<Event extends EventMetadata>(item: Item): Commit<Event> {
  const { game: _streamId, seq, v, ...commit } = item as unknown as StoredCommit<Event>;
  if (v !== FORMAT_VERSION) throw new Error(`This release cannot read format ${v}, at event ${seq}`);
  return commit;
}

export function eventStore(tables: Tables): EventStore {
  return {
    append(streamId, expectedVersion, commit) {
      const item = commitItem(streamId, expectedVersion, commit);
      return tables.put("Events", item, [{ attribute: "seq", is: "missing" }]);
    },

    async readAfter<Event extends EventMetadata>(streamId: string, version: number) {
      const items = await queryAll(tables, "Events", { partition: streamId, from: version + 1 });
      return items.map((item) => commitIn<Event>(item));
    },
  };
}
