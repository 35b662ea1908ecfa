import { existsSync, rmSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { pMapIterable } from "p-map";
import type { ChampionshipEvent } from "../../engine/championship/events.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import type { RatedEvent as Rated } from "../../engine/ratings/events.ts";
import { isKind, subjectOf } from "../../functions/subjects.ts";
import { KEPT_TABLES } from "../../infra/system.ts";
import { fileError, UsageError } from "../../infra/usage-error.ts";
import { AT_ONCE, itemsIn, itemsOfLog, logsIn, type Item } from "../items.ts";
import { withPlace, type Place, type PlaceOptions } from "../place.ts";
import { withProgress } from "../progress.ts";
import { backupLines, type Entry } from "./file.ts";
import { Tally } from "./tally.ts";

const fileFor = (now: Date): string =>
  `hexroom-backup-${now.toISOString().slice(0, 19).replaceAll(/[T:]/g, "-")}.jsonl`;

const partOf = (file: string): string => `${file}.part`;

export async function backup(named: string | undefined, options: PlaceOptions): Promise<void> {
  const file = named ?? fileFor(new Date());
  if (existsSync(file))
    throw new UsageError(`${file} is already there, and a backup overwrites nothing. Name a new file.`);
  process.once("SIGINT", () => {
    rmSync(partOf(file), { force: true });
    process.kill(process.pid, "SIGINT");
  });
  await withPlace(options, { doing: "read", tables: KEPT_TABLES }, async (place) => {
    const tally = await saveBackup(place, file);
    console.log(`Saved ${tally} from ${place.name} to ${file}.`);
    console.log("It holds the secrets of the games in progress: keep it from the players.");
  });
}

/** The file gets its name only once it is whole. */
export async function saveBackup(place: Place, file: string): Promise<Tally> {
  const part = partOf(file);
  const tally = new Tally();
  try {
    const output = (await open(part, "w", 0o600)).createWriteStream({ flush: true });
    const logs = await withProgress("Finding games", undefined, (advance) => logsIn(place, advance));
    await withProgress("Saving games", logs.filter((log) => isKind("game", log)).length, async (advance) => {
      async function* counting(): AsyncGenerator<Entry> {
        for await (const entry of entriesOf(place, logs, advance)) {
          tally.add(entry);
          yield entry;
        }
      }
      await pipeline(backupLines(counting(), Date.now()), output);
    });
    await rename(part, file);
    return tally;
  } catch (error) {
    await rm(part, { force: true }).catch(() => {});
    throw fileError("write", file, error);
  }
}

/** The other logs that an item's events name. */
function logsNamedIn({ events }: Item): string[] {
  return (events as (GameEvent | ChampionshipEvent | Rated)[]).flatMap((event) => {
    if (event.type === "rematched") return [event.next];
    if (event.type === "rated") return [event.game];
    if (event.type === "paired") return event.pairings.map(({ game }) => game);
    return event.type === "created" && event.championship
      ? [subjectOf("championship", event.championship)]
      : [];
  });
}

/**
 * A scan promises no order, so it only finds the logs, and each is then read by itself. On a running site,
 * what names something is read before what it names: results and championships, then games, chat and players.
 * A log that has begun since the scan is saved if another names it.
 */
async function* entriesOf(place: Place, logs: readonly string[], advance: () => void): AsyncGenerator<Entry> {
  const scanned = new Set(logs);
  const later = new Set<string>();
  async function* saved(group: Iterable<string>): AsyncGenerator<Entry> {
    for await (const items of pMapIterable(group, (log) => itemsOfLog(place, log), {
      concurrency: AT_ONCE,
    })) {
      for (const log of items.flatMap(logsNamedIn)) if (!scanned.has(log)) later.add(log);
      for (const item of items) yield { table: "Events", item };
      const subject = String(items[0]?.game);
      if (scanned.has(subject) && isKind("game", subject)) advance();
    }
  }
  yield* saved(logs.filter((log) => !isKind("game", log)));
  yield* saved(logs.filter((log) => isKind("game", log)));
  for (const log of later) yield* saved([log]);
  for (const table of ["Chat", "Players"] as const) {
    for await (const item of itemsIn(place, table)) yield { table, item };
  }
}
