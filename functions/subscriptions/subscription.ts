// What happens after a write. A subscriber is given a stream's latest state, and not the event that changed it.
// So it can run at any time, any number of times, and in several functions at once.
import { LRUCache } from "lru-cache";
import type { Queue } from "../ports/queue.ts";
import { CACHE_LIMITS, type Services } from "../services.ts";

export interface Versioned {
  readonly version: number;
  /** The version before the last change. */
  readonly previousVersion: number;
}

/** Why the subscribers are running, and what they can use. */
export interface Trigger {
  readonly services: Services;
  readonly queue: Queue;
  /** If a timer has fired, the deadline that it was set for. */
  readonly firedDeadline?: number;
  /** That timer's `mayReschedule`. */
  readonly mayReschedule?: boolean;
  /** If a job goes on with long work, the number of jobs before it. */
  readonly round?: number;
  /** `hexroom rebuild-views` is running, perhaps on another computer than the site. */
  readonly isRebuild?: boolean;
}

interface SubscriberContext<State> extends Trigger {
  /** The last state for which all subscribers succeeded in this process, if it is remembered. It only saves work. */
  readonly lastHandled: State | undefined;
}

/** A reactor, which does one thing because of a state, or the writer of some projections: see `project`. */
export type Subscriber<State> = (state: State, context: SubscriberContext<State>) => Promise<void>;

/** Runs the subscribers of one kind of stream for the stream with this id. */
export type Subscription = (id: string, trigger: Trigger) => Promise<void>;

/** The subscribers run in order. If one fails the rest still run, and then the first failure is thrown. */
export function subscription<State extends Versioned>(
  load: (services: Services, id: string) => Promise<State | undefined>,
  subscribers: readonly Subscriber<State>[],
  cacheLimits = CACHE_LIMITS,
): Subscription {
  const handled = new LRUCache<string, State>({
    max: cacheLimits.streams,
    maxSize: cacheLimits.events,
    sizeCalculation: ({ version }) => version + 1,
  });

  return async (id, trigger) => {
    const state = await load(trigger.services, id);
    if (!state) return;
    const context = { lastHandled: handled.get(id), ...trigger };
    const failures: unknown[] = [];
    for (const subscriber of subscribers) {
      await subscriber(state, context).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
    handled.set(id, state);
  };
}
