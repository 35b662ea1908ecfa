// A site may have a moderation log of its own already. The backup's actions are then added to it.
import { itemAt } from "../../engine/lists.ts";
import { moderationDecider } from "../../engine/moderation/decider.ts";
import type { ModerationEvent } from "../../engine/moderation/events.ts";
import { eventsOn } from "../../engine/moderation/state.ts";
import { commitIn, type Commit } from "../../functions/event-store/event-store.ts";
import { CONFLICT, retryOnConflict } from "../../functions/event-store/retry-on-conflict.ts";
import { foldCommits } from "../../functions/event-store/stream.ts";
import { loadModeration, MODERATION_STREAM } from "../../functions/moderation/stream.ts";
import type { Item, Tables } from "../../functions/ports/tables.ts";
import { isReportItem } from "../../functions/stores/report-store.ts";
import { cliServices } from "../site-tables/services.ts";

const { evolve, initialState } = moderationDecider;

function readableCommits(items: readonly Item[]): Commit<ModerationEvent>[] | undefined {
  try {
    const commits = items.map((item) => commitIn<ModerationEvent>(item));
    commits.flatMap(({ events }) => events).reduce(evolve, initialState);
    return commits;
  } catch {
    return undefined;
  }
}

/**
 * Appends each action that the site's log lacks. An action is known by its player and its time, which it keeps. So it
 * undoes no later action, wherever it comes in the log. Returns false if this release cannot read the backup's log.
 */
export async function restoreModeration(tables: Tables, items: readonly Item[]): Promise<boolean> {
  const { moderation } = cliServices(tables);
  const commits = readableCommits(items);
  for (const commit of commits ?? []) {
    const { player, at } = itemAt(commit.events, 0);
    await retryOnConflict(MODERATION_STREAM, async (isRetry) => {
      const stream = await (isRetry
        ? moderation.load(MODERATION_STREAM)
        : moderation.loadCached(MODERATION_STREAM));
      if (eventsOn(stream.state, player).some((event) => event.at === at)) return undefined;
      const events = commit.events.map((event, index) => ({ ...event, seq: stream.version + 1 + index }));
      return (await moderation.save(foldCommits(evolve, stream, [{ ...commit, events }])))
        ? undefined
        : CONFLICT;
    });
  }
  return commits !== undefined;
}

/** Tells which of a backup's items are reports that the site has closed since. Nothing would delete those again. */
export async function closedReportFilter(tables: Tables): Promise<(item: Item) => boolean> {
  const { closedReports } = (await loadModeration(cliServices(tables))).state;
  return (item) => isReportItem(item) && closedReports.has(String(item.id));
}
