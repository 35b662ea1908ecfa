import { expect, vi } from "vitest";
import { rebuild } from "../../cli/admin/rebuild-views.ts";
import { cliServices } from "../../cli/site-tables/services.ts";
import { queryAll } from "../../functions/ports/tables.ts";
import { rowsOf } from "./tables.ts";

/** Every row, and every list as its index has it. A row's `seq` is left out: an unchanged row need not be written again. */
export async function viewsOf(tables) {
  const rows = (await rowsOf(tables, "Views"))
    .map(({ seq: _seq, ...row }) => row)
    .toSorted((a, b) => `${a.key} ${a.part}`.localeCompare(`${b.key} ${b.part}`));
  const names = [...new Set(rows.flatMap(({ list }) => list ?? []))];
  const lists = await Promise.all(
    names.map((partition) => queryAll(tables, "Views", { useIndex: true, partition })),
  );
  return { rows, lists };
}

export async function rebuildQuietly(tables, now = Date.now) {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  return rebuild(tables, cliServices(tables, now)).finally(() => write.mockRestore());
}

/** Drops every view, rebuilds them, and expects the same. Each rated game must be counted once, and nothing be left to append. */
export async function expectViewsAsRebuilt(tables, now) {
  const [views, items] = [await viewsOf(tables), await rowsOf(tables, "Events")];
  await Promise.all(views.rows.map(({ key, part }) => tables.delete("Views", { key, part })));
  expect((await rebuildQuietly(tables, now)).failures).toEqual([]);
  expect(await viewsOf(tables)).toEqual(views);
  expect(await rowsOf(tables, "Events")).toHaveLength(items.length);

  const counted = items.flatMap(({ events: [{ type, game }] }) => (type === "rated" ? [game] : []));
  const rated = views.rows.flatMap(({ part, data }) =>
    part === "card" && data.rated && data.winners?.length ? [data.id] : [],
  );
  expect(counted.toSorted()).toEqual(rated.toSorted());
  return { rated: rated.length, rows: views.rows };
}

/** Leaves the views as an earlier release might have: each row up to date by its `seq`, but in another shape. */
export async function makeViewsOutdated(tables) {
  for (const { key, part, seq } of await rowsOf(tables, "Views")) {
    const isNew = key === "views" || part.includes("checkpoint");
    await (isNew
      ? tables.delete("Views", { key, part })
      : tables.put("Views", { key, part, seq, data: "outdated" }));
  }
}
