import type { Decider, EventMetadata } from "../../engine/decider.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Commit, CommitMetadata } from "./event-store.ts";

/** A stream at one version: its commits, and the state that their events fold to. */
export interface Stream<State, Event extends EventMetadata> {
  readonly id: string;
  /** The `seq` of the last event, or 0 if there is none. */
  readonly version: number;
  /** The version before the last commit. */
  readonly previousVersion: number;
  readonly state: State;
  readonly commits: readonly Commit<Event>[];
}

/** The stream after more commits. It throws if an event cannot be folded. */
export function foldCommits<State, Event extends EventMetadata>(
  evolve: Decider<State, never, Event>["evolve"],
  stream: Stream<State, Event>,
  commits: readonly Commit<Event>[],
): Stream<State, Event> {
  const last = commits.at(-1);
  if (!last) return stream;
  return {
    id: stream.id,
    version: itemAt(last.events, -1).seq,
    previousVersion: itemAt(last.events, 0).seq - 1,
    state: commits.reduce((state, { events }) => events.reduce(evolve, state), stream.state),
    commits: [...stream.commits, ...commits],
  };
}

/** The commit of this player's command with this id, if it has been accepted. */
export function findCommit<Event extends EventMetadata>(
  { commits }: Stream<unknown, Event>,
  { player, command }: CommitMetadata,
): Commit<Event> | undefined {
  if (command === undefined) return undefined;
  return commits.findLast((commit) => commit.command === command && commit.player === player);
}

/** The events after this version, in order. */
export function eventsAfter<Event extends EventMetadata>(
  stream: Stream<unknown, Event>,
  version: number,
): Event[] {
  const commits = stream.commits.slice(firstCommitAfter(stream, version));
  return commits.flatMap(({ events }) => events.filter(({ seq }) => seq > version));
}

/** The index of the first commit that has an event after this version. */
export const firstCommitAfter = ({ commits }: Stream<unknown, EventMetadata>, version: number): number =>
  commits.findLastIndex(({ events }) => itemAt(events, -1).seq <= version) + 1;
