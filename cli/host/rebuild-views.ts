import { DeleteCommand } from "@aws-sdk/lib-dynamodb";
import pMap from "p-map";
import { followUps } from "../../functions/follow-ups/follow-ups.ts";
import { foldRatings } from "../../functions/follow-ups/ratings.ts";
import type { Services } from "../../functions/services.ts";
import { ifAllowed } from "../../functions/stores/conditions.ts";
import { viewStore, type Row, type RowKey, type ViewStore } from "../../functions/stores/view-store.ts";
import { isKind, readSubject } from "../../functions/subjects.ts";
import { LASTING_TABLES } from "../../infra/system.ts";
import { messageOf, UsageError } from "../../infra/usage-error.ts";
import { AT_ONCE, itemsIn, logsIn } from "../items.ts";
import { withPlace, type Place, type PlaceOptions } from "../place.ts";
import { counted, withProgress } from "../progress.ts";
import { servicesAt } from "./services.ts";

/** Rated games queue for the end of one log, so more at once would only lose more races. */
const SUBJECTS_AT_ONCE = 8;

export interface Rebuilt {
  readonly subjects: readonly string[];
  /** Rows that no log accounts for. */
  readonly removed: number;
  readonly failures: readonly string[];
}

export function rebuildViews(options: PlaceOptions): Promise<void> {
  return withPlace(options, { doing: "change", tables: LASTING_TABLES }, async (place) => {
    const { subjects, removed, failures } = await rebuild(place);
    if (failures.length > 0) throw new UsageError(`The rest is rebuilt, but not:\n${failures.join("\n")}`);
    const [games, championships, players] = (["game", "championship", "player"] as const).map((kind) =>
      counted(subjects.filter((subject) => isKind(kind, subject)).length, kind),
    );
    console.log(
      `Rebuilt the lists and ratings of ${games}, ${championships} and ${players} in ${place.name}.`,
    );
    if (removed > 0) console.log(`Removed ${counted(removed, "row")} that no log accounts for.`);
  });
}

const nameOf = ({ key, part }: RowKey): string => `${key} ${part}`;

/**
 * Follows up every subject, with leave to write over a row of the same `seq`. Nothing is emptied first,
 * so the site can go on meanwhile, and a rebuild that is cut short leaves no list worse than it was.
 */
export async function rebuild(place: Place, given: Services = servicesAt(place)): Promise<Rebuilt> {
  // These are read before the logs, so each has its cause among those, or has none.
  const unaccounted = new Map<string, Row>();
  const subjects = await withProgress("Finding games and players", undefined, async (advance) => {
    for await (const { key, part, seq } of itemsIn<Row>(place, "Views"))
      unaccounted.set(nameOf({ key, part }), { key, part, seq });
    const found = await logsIn(place, advance);
    for await (const { key } of itemsIn<RowKey>(place, "Players")) if (isKind("player", key)) found.push(key);
    return found;
  });

  const store = viewStore(place.client, place.nameOf("Views"), "overwrite");
  /** The right rows, in whose place stands one that claims a later point than its log has reached. */
  const keptOut = new Map<string, Row>();
  const views: ViewStore = {
    ...store,
    async put(row) {
      await store.put(row);
      const name = nameOf(row);
      if ((unaccounted.get(name)?.seq ?? 0) > row.seq) keptOut.set(name, row);
      else unaccounted.delete(name);
    },
  };
  const services = { ...given, views };
  const followUp = followUps(services);
  const failures: string[] = [];
  await withProgress("Rebuilding", subjects.length, async (advance) => {
    const attempt = (subject: string, work: Promise<unknown>): Promise<unknown> =>
      work.catch((error: unknown) => failures.push(`${subject}: ${messageOf(error)}`)).finally(advance);
    // Ratings come first, and from their first result: they say which games have been counted.
    for (const subject of subjects.filter((each) => isKind("ratings", each))) {
      await attempt(subject, foldRatings(services, readSubject(subject).id, 0));
    }
    const others = subjects.filter((subject) => !isKind("ratings", subject));
    await pMap(others, (subject) => attempt(subject, followUp({ subject })), {
      concurrency: SUBJECTS_AT_ONCE,
    });
  });

  const strays = failures.length === 0 ? [...unaccounted.values()] : [];
  async function clear(stray: Row): Promise<void> {
    await remove(place, stray);
    const right = keptOut.get(nameOf(stray));
    if (right) await store.put(right);
  }
  await pMap(strays, clear, { concurrency: AT_ONCE });
  return { subjects, removed: strays.length, failures };
}

/** Unless it has been written since. */
function remove(place: Place, { key, part, seq }: Row): Promise<unknown> {
  const command = new DeleteCommand({
    TableName: place.nameOf("Views"),
    Key: { key, part },
    ConditionExpression: "attribute_not_exists(seq) OR seq = :seq",
    ExpressionAttributeValues: { ":seq": seq ?? 0 },
  });
  return ifAllowed(place.client.send(command));
}
