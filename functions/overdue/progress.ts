// One row says how far the site has come with a championship's deadlines, and puts it in the list that the sweep reads.
// It is in no log and no backup. Without it each deadline is noticed afresh, so after a restore the organisers have
// all their days again.
import { GRACE_DAYS } from "../../engine/championship/constants.ts";
import type { Forfeit } from "../../engine/championship/overdue-forfeits.ts";
import { afterDaysUp } from "../../engine/championship/overdue.ts";
import { DAY } from "../../engine/match/clock.ts";
import { MAX_DELAY_MS } from "../ports/queue.ts";
import type { Services } from "../services.ts";
import { entryKey, listRow, LISTS, sortable } from "../stores/lists.ts";
import { VIEWS_VERSION } from "../stores/view-store.ts";
import type { ChampionshipStream } from "../championships/championship.ts";

/** Players with unplayed games are warned this long before their deadline. */
export const WARNING_MS = DAY;

export interface PassedDeadline {
  readonly deadline: number;
  /** When the site first saw that it had passed, and told the organisers. Their days count from then. */
  readonly noticedAt: number;
  /** When to look again at the games that were left in play. */
  readonly recheckAt?: number;
  /** While its pairings are being decided, the key of the last that is done. */
  readonly after?: string;
}

export interface DeadlineProgress {
  readonly passed: readonly PassedDeadline[];
  /** When there is next something to do. */
  readonly wakeAt?: number;
  /** The games that are being called off. If that is cut short, their forfeits must still be recorded. */
  readonly callingOff?: readonly Forfeit[];
}

interface StoredProgress {
  readonly version: number;
  readonly progress: DeadlineProgress;
}

export async function loadProgress(
  { views }: Services,
  streamId: string,
): Promise<DeadlineProgress | undefined> {
  const [row] = await views.get<StoredProgress>([entryKey(streamId, LISTS.deadlines)]);
  // A row of another release counts as lost, and its wake-up as missed.
  return row && (row.data?.version === VIEWS_VERSION ? row.data.progress : { passed: [], wakeAt: 0 });
}

/** The sweep reads ahead, to set timers for games. A championship needs none, so its rank is that much later. */
export function saveProgress(
  { views }: Services,
  { id, version }: ChampionshipStream,
  progress: DeadlineProgress,
): Promise<void> {
  const rank = progress.wakeAt !== undefined && sortable(progress.wakeAt + MAX_DELAY_MS);
  const data: StoredProgress = { version: VIEWS_VERSION, progress };
  return views.put({ seq: version, data, ...listRow(id, LISTS.deadlines, rank) });
}

export const findPassed = (
  progress: DeadlineProgress | undefined,
  deadline: number,
): PassedDeadline | undefined => progress?.passed.find((each) => each.deadline === deadline);

/** The end of the organisers' days. Time in which the site was down does not count. */
export const decisionTime = ({ outagesAt, now }: Services, noticedAt: number): number =>
  afterDaysUp(noticedAt, GRACE_DAYS, outagesAt(now()));

/** When the site is next to decide games of this deadline. */
export function dueTime(services: Services, { noticedAt, recheckAt, after }: PassedDeadline): number {
  if (after !== undefined) return noticedAt;
  return recheckAt ?? decisionTime(services, noticedAt);
}

/** The progress with only these deadlines, and with the time of its next step. `now` is the time of its last. */
export function withWakeUp(
  services: Services,
  progress: DeadlineProgress,
  deadlines: readonly number[],
  now: number,
): DeadlineProgress {
  const times = deadlines.map((deadline) => {
    const passed = findPassed(progress, deadline);
    if (passed) return dueTime(services, passed);
    return deadline - WARNING_MS > now ? deadline - WARNING_MS : deadline;
  });
  return {
    passed: progress.passed.filter(({ deadline }) => deadlines.includes(deadline)),
    wakeAt: times.length > 0 ? Math.max(now, Math.min(...times)) : undefined,
  };
}
