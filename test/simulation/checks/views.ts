// No view ever goes back, and those that the projections have left behind are what a rebuild makes from the logs alone.
import { isDeepStrictEqual } from "node:util";
import { winnersOf } from "../../../engine/match/outcome.ts";
import { isLive } from "../../../engine/match/terms.ts";
import { isOfKind } from "../../../functions/event-store/stream-id.ts";
import { LISTS } from "../../../functions/stores/lists.ts";
import { MemoryTables } from "../../support/memory-tables.ts";
import { rebuilder, servicesWith } from "../aws/site.ts";

/** Checked at each write, since a later write would mostly cover it up. */
export function checkRow(world, before, after) {
  if (after.seq < before?.seq) {
    world.fail(
      "views",
      `The row ${after.key} ${after.part} went back from event ${before.seq} to ${after.seq}.`,
    );
  }
}

/** Each rated game with a result is in the log of results once. */
export function checkRatings({ world, logs }) {
  const results = [...logs.all.values()].flatMap(({ id, events }) => (isOfKind("ratings", id) ? events : []));
  world.count("Done by the site", "rated", results.length);
  for (const { id, match } of logs.games) {
    const due = Number(Boolean(match.created.rated && winnersOf(match)?.length));
    const times = results.filter(({ game }) => game === id).length;
    if (times !== due) world.fail("ratings", `${id} was counted ${times} times, and not ${due}.`);
  }
}

export async function checkViews({ world, logs, site }) {
  const rebuilt = await rebuild(site.tables);
  const appended = itemsOf(rebuilt, "Events").length - itemsOf(site.tables, "Events").length;
  if (appended > 0) return world.fail("views", `A rebuild found ${appended} commits still to append.`);

  const [left, right] = [site.tables, rebuilt].map((tables) => rowsIn(tables, logs));
  for (const name of new Set([...left.keys(), ...right.keys()])) {
    if (isDeepStrictEqual(left.get(name), right.get(name))) continue;
    const [is, due] = [left, right].map((rows) => JSON.stringify(rows.get(name)));
    return world.fail("views", `The row ${name} is ${is}, and a rebuild makes it ${due}.`);
  }
}

/** New tables with the same events and players, and their views rebuilt. */
async function rebuild(original) {
  const memory = new MemoryTables();
  const streamIds = new Set();
  for (const table of ["Events", "Players"]) {
    for (const item of itemsOf(original, table)) {
      memory.put(table, item);
      streamIds.add(item.game ?? item.key);
    }
  }
  const rebuildStream = rebuilder(servicesWith({ tables: memory.asPort }, console));
  for (const streamId of streamIds) await rebuildStream(streamId);
  return memory;
}

const itemsOf = (tables, table) => tables.scan(table).items;

/** These are not from the logs: the views' version, the `seq` of a row that was not written again, and a host's last ping. */
function rowsIn(tables, logs) {
  const isPinged = ({ key, list }) => list === LISTS.lobby && isLive(logs.all.get(key).match.created);
  return new Map(
    itemsOf(tables, "Views")
      .filter(({ key }) => key !== "views")
      .map(({ seq: _seq, ...row }) => [`${row.key} ${row.part}`, isPinged(row) ? { ...row, rank: "" } : row]),
  );
}
