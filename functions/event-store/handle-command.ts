// Every command to a game, a championship, a pairing, the ratings or the moderation log is handled here.
import type { EventMetadata } from "../../engine/decider.ts";
import { ok, type Refused, type Result } from "../../engine/result.ts";
import type { CommitMetadata } from "./event-store.ts";
import type { Repository } from "./repository.ts";
import { CONFLICT, MAY_BE_STALE, retryOnConflict } from "./retry-on-conflict.ts";
import { findCommit, foldCommits, type Stream } from "./stream.ts";

export interface CommandRequest<State, Command, Event> {
  readonly streamId: string;
  readonly command: Command;
  readonly metadata?: CommitMetadata;
  /** May refuse the decided events because of something that is in no log, such as one player blocking another. */
  readonly guard?: (state: State, events: readonly Event[]) => Promise<Refused | undefined>;
}

export interface Accepted<State, Event extends EventMetadata> {
  /** The stream after the command. */
  readonly stream: Stream<State, Event>;
  readonly events: readonly Event[];
  /** Whether this call has stored the events. It is false for a no-op, and for a repeated command. */
  readonly didAppend: boolean;
}

export function handleCommand<State, Command, Event extends EventMetadata>(
  repository: Repository<State, Command, Event>,
  { streamId, command, metadata = {}, guard }: CommandRequest<State, Command, Event>,
  now: () => number,
): Promise<Result<Accepted<State, Event>>> {
  const { decide, evolve } = repository.decider;
  let triedToSave = false;

  return retryOnConflict(streamId, async (isRetry) => {
    // 1. Load. The first attempt trusts the cache: if that is behind, step 5 fails.
    const stream = await (isRetry ? repository.load(streamId) : repository.loadCached(streamId));

    // 2. If this command's id is already in the stream, answer with the events that it caused then.
    // That also happens if step 5 has stored them, but the database's reply was lost.
    const earlier = findCommit(stream, metadata);
    if (earlier) return ok({ stream, events: earlier.events, didAppend: triedToSave });

    // 3. Decide. A refusal or a no-op writes nothing, so step 5 would not notice a stale cache.
    // They are decided once more, on a fresh load.
    const decided = decide(stream.state, command, now());
    const decision = (decided.ok && (await guard?.(stream.state, decided.value))) || decided;
    const events = decision.ok ? decision.value : [];
    if (events.length === 0 && !isRetry) return MAY_BE_STALE;
    if (!decision.ok) return decision;
    if (events.length === 0) return ok({ stream, events, didAppend: false });

    // 4. Evolve before saving, so that an event that cannot be folded is never stored.
    const next = foldCommits(evolve, stream, [{ events, ...metadata }]);

    // 5. Append, on condition that the stream is still at the version that was loaded.
    triedToSave = true;
    return (await repository.save(next)) ? ok({ stream: next, events, didAppend: true }) : CONFLICT;
  });
}

/** For a command that is not valid, and so cannot be decided: its first answer, if its id has been accepted. */
export async function findEarlierAnswer<State, Event extends EventMetadata>(
  repository: Repository<State, never, Event>,
  streamId: string,
  metadata: CommitMetadata,
): Promise<Result<Accepted<State, Event>> | undefined> {
  const stream = await repository.load(streamId);
  const earlier = findCommit(stream, metadata);
  return earlier && ok({ stream, events: earlier.events, didAppend: false });
}
