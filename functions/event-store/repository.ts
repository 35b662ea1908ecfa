import { LRUCache } from "lru-cache";
import type { Decider, EventMetadata } from "../../engine/decider.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Commit, EventStore } from "./event-store.ts";
import { foldCommits, type Stream } from "./stream.ts";

export interface CacheLimits {
  readonly streams: number;
  /** The most events in all cached streams together. */
  readonly events: number;
}

/** Loads and saves the streams of one decider. It caches them folded, and then reads only what is new. */
export class Repository<State, Command, Event extends EventMetadata> {
  readonly decider: Decider<State, Command, Event>;
  readonly #store: EventStore;
  readonly #cache: LRUCache<string, Stream<State, Event>>;
  readonly #firstLoads = new Map<string, Promise<Stream<State, Event>>>();

  constructor(store: EventStore, decider: Decider<State, Command, Event>, limits: CacheLimits) {
    this.decider = decider;
    this.#store = store;
    this.#cache = new LRUCache({
      max: limits.streams,
      maxSize: limits.events,
      sizeCalculation: ({ version }) => version,
    });
  }

  /** The stream with everything that has been stored. One that does not exist has version 0. */
  async load(id: string): Promise<Stream<State, Event>> {
    const cached = this.#cache.get(id) ?? this.#empty(id);
    const commits = await this.#store.readAfter<Event>(id, cached.version);
    // A restore writes a stream's first commit last. Until then the stream does not exist.
    if (cached.version === 0 && commits[0]?.events[0]?.seq !== 1) return cached;
    return this.#keepNewest(foldCommits(this.decider.evolve, cached, commits));
  }

  /** Like `load`, but without a read, if the stream is in the cache. Another process may have appended to it since. */
  async loadCached(id: string): Promise<Stream<State, Event>> {
    const known = this.#cache.get(id) ?? this.#firstLoads.get(id);
    if (known) return known;
    // Callers that arrive meanwhile share this read, since a ratings stream can be long.
    const loading = this.load(id).finally(() => this.#firstLoads.delete(id));
    this.#firstLoads.set(id, loading);
    return loading;
  }

  /** Stores the last commit of this stream. Returns false if another commit has taken its place. */
  async save(stream: Stream<State, Event>): Promise<boolean> {
    const commit: Commit<Event> = itemAt(stream.commits, -1);
    const isStored = await this.#store.append(stream.id, stream.previousVersion, commit);
    if (isStored) this.#keepNewest(stream);
    return isStored;
  }

  #empty(id: string): Stream<State, Event> {
    return { id, version: 0, previousVersion: 0, state: this.decider.initialState, commits: [] };
  }

  /** Calls for one stream can overlap, and finish in any order. */
  #keepNewest(stream: Stream<State, Event>): Stream<State, Event> {
    const cached = this.#cache.get(stream.id);
    if (cached && cached.version >= stream.version) return cached;
    this.#cache.set(stream.id, stream);
    return stream;
  }
}
