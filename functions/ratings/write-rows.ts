// Writes the ratings' rows. They are too many to write each time, so a checkpoint says how far that has come.
// The checkpoint only saves work: without it, every row is written again.
import type { RatingsLog } from "../../engine/ratings/decider.ts";
import type { RatingsEvent } from "../../engine/ratings/events.ts";
import { foldRatings, type Ratings } from "../../engine/ratings/fold.ts";
import { parseStreamId, streamIdOf } from "../event-store/stream-id.ts";
import type { Stream } from "../event-store/stream.ts";
import type { Services } from "../services.ts";
import { putAll, VIEWS_VERSION, type RowKey } from "../stores/view-store.ts";
import { JOB_MS, queueNextRound } from "../subscriptions/long-work.ts";
import type { Subscriber } from "../subscriptions/subscription.ts";
import { ratingSteps } from "./projections.ts";

type RatingsStream = Stream<RatingsLog, RatingsEvent>;

export const loadRatingsStream = ({ ratings }: Services, gameKind: string): Promise<RatingsStream> =>
  ratings.load(streamIdOf("ratings", gameKind));

/** A new version of the views starts again. The row has `data` while steps are left. */
const checkpointKey = (streamId: string): RowKey => ({ key: streamId, part: `checkpoint#${VIEWS_VERSION}` });

/** The checkpoint's `seq` is this plus the number of steps done. So any progress after a voiding outranks all before it. */
const checkpointStart = ({ lastRefoldSeq }: Ratings): number => lastRefoldSeq * 10 ** 8;

const STEPS_PER_CHECKPOINT = 20;

const foldedRatings = new WeakMap<RatingsStream, Ratings>();

/** Goes on from the checkpoint for about `maxMs`, and then leaves the rest to a job. */
const rowWriter =
  (maxMs: number): Subscriber<RatingsStream> =>
  async (stream, { services: { views }, queue, lastHandled, isRebuild, round }) => {
    const events = stream.commits.flatMap((commit) => commit.events);
    const ratings = foldRatings(events, lastHandled && foldedRatings.get(lastHandled));
    foldedRatings.set(stream, ratings);

    const steps = ratingSteps(parseStreamId(stream.id).id, events, ratings);
    const [key, start] = [checkpointKey(stream.id), checkpointStart(ratings)];
    const [checkpoint] = isRebuild ? [] : await views.get([key]);
    const until = performance.now() + (isRebuild ? Infinity : maxMs);
    let done = Math.max(0, (checkpoint?.seq ?? 0) - start);
    while (done < steps.length) {
      if (performance.now() > until) return queueNextRound(queue, stream.id, round);
      const batch = steps.slice(done, done + STEPS_PER_CHECKPOINT);
      const rows = batch.flatMap((step) => step());
      await putAll(views, rows);
      done += batch.length;
      await views.put({ ...key, seq: start + done, data: done < steps.length ? "unfinished" : undefined });
    }
  };

export const writeRatingRows = rowWriter(JOB_MS);

/** For a caller that must know that the rows are complete. */
export const writeAllRatingRows = rowWriter(Infinity);

export const ratingCheckpoints = ({ rules }: Services): RowKey[] =>
  rules.map(({ game }) => checkpointKey(streamIdOf("ratings", game)));
