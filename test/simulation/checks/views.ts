// No view ever goes back, and those that the follow-ups have left behind are what a rebuild makes from the logs alone.
import { isDeepStrictEqual } from "node:util";
import { winnersOf } from "../../../engine/match/outcome.ts";
import { departureOf } from "../../../engine/match/state.ts";
import { isLive } from "../../../engine/match/terms.ts";
import { followUps } from "../../../functions/follow-ups/follow-ups.ts";
import { servicesOn } from "../../../functions/services.ts";
import { isKind } from "../../../functions/subjects.ts";
import { LISTS } from "../../../functions/views/lists.ts";
import { MemoryTables } from "../aws/memory-tables.ts";
import { environmentWith } from "../aws/site.ts";
import { GAMES } from "../world/games.ts";

/** Checked at each write, since a later follow-up would mostly cover it up. */
export function checkRow(world, before, after) {
  if (after.seq < before?.seq) {
    world.fail(
      "views",
      `The row ${after.key} ${after.part} went back from event ${before.seq} to ${after.seq}.`,
    );
  }
}

/** Each rated game with a result is in the log of results once, unless a bot ran out of time in it. */
export function checkRatings({ world, logs }) {
  const results = [...logs.all.values()].flatMap(({ id, events }) => (isKind("ratings", id) ? events : []));
  world.count("Done by the site", "rated", results.length);
  for (const { id, match } of logs.games) {
    const hasBotLeft = match.seats.some(({ seat, bot }) => bot && departureOf(match, seat));
    const due = Number(Boolean(match.created.rated && winnersOf(match)?.length && !hasBotLeft));
    const times = results.filter(({ game }) => game === id).length;
    if (times !== due) world.fail("ratings", `${id} was counted ${times} times, and not ${due}.`);
  }
}

export async function checkViews({ world, logs, site }) {
  const rebuilt = await rebuild(site.tables);
  const appended = rebuilt.itemsOf("Events").length - site.tables.itemsOf("Events").length;
  if (appended > 0) return world.fail("views", `A rebuild found ${appended} commits still to append.`);

  const [left, right] = [site.tables, rebuilt].map((tables) => rowsIn(tables, logs));
  for (const name of new Set([...left.keys(), ...right.keys()])) {
    if (isDeepStrictEqual(left.get(name), right.get(name))) continue;
    const [is, due] = [left, right].map((rows) => JSON.stringify(rows.get(name)));
    return world.fail("views", `The row ${name} is ${is}, and a rebuild makes it ${due}.`);
  }
}

/** New tables with the same logs and players, and every subject followed up as `hexroom rebuild-views` does it. */
async function rebuild(original) {
  const memory = new MemoryTables();
  for (const TableName of ["Events", "Players"]) {
    for (const Item of original.itemsOf(TableName)) memory.put({ TableName, Item });
  }
  const tables = new Proxy(memory, { get: (_, method) => async (input) => memory[method](input) });
  const followUp = followUps({ ...servicesOn(environmentWith(), tables, undefined, Date.now), games: GAMES });
  const subjects = new Set(
    [...memory.itemsOf("Events"), ...memory.itemsOf("Players")].map((item) => item.game ?? item.key),
  );
  for (const subject of subjects) if (isKind("ratings", subject)) await followUp({ subject });
  for (const subject of subjects) await followUp({ subject });
  return memory;
}

/** Two things are not from the logs: the `seq` of a row that did not have to be written again, and a host's last ping. */
function rowsIn(tables, logs) {
  const isPinged = ({ key, list }) => list === LISTS.lobby && isLive(logs.all.get(key).match.created);
  return new Map(
    tables
      .itemsOf("Views")
      .map(({ seq: _seq, ...row }) => [`${row.key} ${row.part}`, isPinged(row) ? { ...row, rank: "" } : row]),
  );
}
