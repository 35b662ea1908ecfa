import { existsSync, rmSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { pMapIterable } from "p-map";
import { gamesNamedIn, type ChampionshipEvent } from "../../engine/championship/events.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import type { RatingsEvent } from "../../engine/ratings/events.ts";
import { isOfKind, streamIdOf } from "../../functions/event-store/stream-id.ts";
import { PERMANENT_TABLES } from "../../functions/ports/table-definitions.ts";
import { scanAll, type Item, type Tables } from "../../functions/ports/tables.ts";
import { fileError, UsageError } from "../../infra/usage-error.ts";
import { withProgress } from "../progress.ts";
import { withSiteTables } from "../site-tables/open.ts";
import type { SiteOptions } from "../site-tables/site-tables.ts";
import { allStreamIds, CONCURRENCY, itemsOfStream } from "../site-tables/streams.ts";
import { backupLines, type Entry } from "./file.ts";
import { BackupCounts } from "./counts.ts";
import { datedName, deleteOlderBackups } from "./dated-files.ts";

interface BackupOptions extends SiteOptions {
  readonly keep?: number;
}

const partOf = (file: string): string => `${file}.part`;

export async function backup(named: string | undefined, options: BackupOptions): Promise<void> {
  const { keep } = options;
  if (named !== undefined && keep !== undefined)
    throw new UsageError(
      "--keep counts the backups that are named after their time. Leave the file's name out.",
    );
  const file = named ?? datedName(new Date());
  if (existsSync(file))
    throw new UsageError(`${file} is already there, and a backup overwrites nothing. Name a new file.`);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      rmSync(partOf(file), { force: true });
      process.kill(process.pid, signal);
    });
  }
  await withSiteTables(options, { access: "read", tables: PERMANENT_TABLES }, async (site) => {
    const counts = await saveBackup(site.tables, file);
    console.log(`Saved ${counts} from ${site.name} to ${file}.`);
    console.log("It holds the secrets of the games in progress: keep it from the players.");
  });
  if (keep !== undefined) for (const old of deleteOlderBackups(file, keep)) console.log(`Deleted ${old}.`);
}

/** The file gets its name only once it is whole. */
export async function saveBackup(tables: Tables, file: string): Promise<BackupCounts> {
  const part = partOf(file);
  const counts = new BackupCounts();
  try {
    // A file that is there would keep its permissions.
    await rm(part, { force: true });
    const output = (await open(part, "wx", 0o600)).createWriteStream({ flush: true });
    const streamIds = await withProgress("Finding games", undefined, (advance) =>
      allStreamIds(tables, advance),
    );
    await withProgress(
      "Saving games",
      streamIds.filter((id) => isOfKind("game", id)).length,
      async (advance) => {
        async function* counting(): AsyncGenerator<Entry> {
          for await (const entry of entriesOf(tables, streamIds, advance)) {
            counts.add(entry);
            yield entry;
          }
        }
        await pipeline(backupLines(counting(), Date.now()), output);
      },
    );
    await rename(part, file);
    return counts;
  } catch (error) {
    await rm(part, { force: true }).catch(() => {});
    throw fileError("write", file, error);
  }
}

/** The ids of the other streams that an item's events refer to. */
function streamsNamedIn({ events }: Item): string[] {
  return (events as (GameEvent | ChampionshipEvent | RatingsEvent)[]).flatMap((event) => {
    if (event.type === "rematched") return [event.next];
    if (event.type === "rated") return [event.game];
    if ("record" in event && event.record) return [streamIdOf("table-record", event.record)];
    if (event.type === "paired" || event.type === "deciding-game-added" || event.type === "annulled")
      return gamesNamedIn(event);
    return event.type === "created" && event.championship
      ? [streamIdOf("championship", event.championship)]
      : [];
  });
}

/**
 * A scan promises no order, so it only finds the streams, and each is then read by itself. The site may be running,
 * so whatever refers to something is read before it: ratings and championships, then games, then chat and players.
 * A stream that was created after the scan is saved if another refers to it.
 */
async function* entriesOf(
  tables: Tables,
  streamIds: readonly string[],
  advance: () => void,
): AsyncGenerator<Entry> {
  const scanned = new Set(streamIds);
  const later = new Set<string>();
  async function* saved(group: Iterable<string>): AsyncGenerator<Entry> {
    for await (const items of pMapIterable(group, (id) => itemsOfStream(tables, id), {
      concurrency: CONCURRENCY,
    })) {
      for (const id of items.flatMap(streamsNamedIn)) if (!scanned.has(id)) later.add(id);
      for (const item of items) yield { table: "Events", item };
      const savedId = String(items[0]?.game);
      if (scanned.has(savedId) && isOfKind("game", savedId)) advance();
    }
  }
  yield* saved(streamIds.filter((id) => !isOfKind("game", id)));
  yield* saved(streamIds.filter((id) => isOfKind("game", id)));
  for (const id of later) yield* saved([id]);
  for (const table of ["Chat", "Players"] as const) {
    for await (const item of scanAll(tables, table)) yield { table, item };
  }
}
