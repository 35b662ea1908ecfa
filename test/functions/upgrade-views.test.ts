import { createHash } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { VIEWS_VERSION } from "../../functions/stores/view-store.ts";
import { viewsUpgrader } from "../../functions/subscriptions/upgrade-views.ts";
import { openStorage } from "../../infra/local/storage.ts";
import { fixture } from "../support/fixtures.ts";
import { copyOfFolder } from "../support/frozen.ts";
import { populate } from "../support/populate.ts";
import { scratchFolder, startSite } from "../support/site.ts";
import { makeViewsOutdated, viewsOf } from "../support/views.ts";

test("views of an earlier version are rebuilt when the site starts, and not again", async () => {
  const data = scratchFolder();
  const first = await startSite({ data });
  await populate(first);
  const now = first.services.now();
  await first.close();
  const storage = await openStorage(data);
  const views = await viewsOf(storage.tables);
  await makeViewsOutdated(storage.tables);
  await storage.database.write(() => storage.database.run("DELETE FROM outbox"));
  storage.close();

  let scans = 0;
  const change = ({ scanStreams }) => ({ scanStreams: (position) => (scans++, scanStreams(position)) });
  const search = { think: () => Promise.reject(new Error("No game may go on")) };
  const site = await startSite({ data, change, search, now: () => now });
  await expect.poll(() => viewsOf(site.tables)).toEqual(views);
  scans = 0;
  await site.sweep();
  expect(scans).toBe(0);
});

test("a long rebuild goes on from where it was, in chains of jobs that are too short for Lambda to stop", async () => {
  const { services, tables, stopBackground } = await startSite();
  await stopBackground();
  await tables.delete("Views", { key: "views", part: "version" });
  let time = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => time);
  onTestFinished(() => clock.mockRestore());
  async function scanStreams({ cursor: { page } = { page: 0 } }) {
    time += 5000;
    return {
      streamIds: [`stream ${page}`],
      next: page < 24 ? { table: "Events", cursor: { page: page + 1 } } : undefined,
    };
  }
  const [queued, indexed, chains] = [[], [], []];
  for (let sweeps = 0; sweeps < 6; sweeps++) {
    const rounds = [0];
    const send = async (_queue, { streamId, round }) => (round ? rounds.push(round) : queued.push(streamId));
    const upgradeViews = viewsUpgrader({ ...services, scanStreams }, { send }, async (id) =>
      indexed.push(id),
    );
    for (const round of rounds) await upgradeViews(round);
    chains.push(rounds.length);
  }
  expect([chains, new Set(queued).size, queued.length]).toEqual([[11, 11, 11, 11, 6, 1], 25, 25]);
  expect(indexed).toEqual(queued);
});

test("the views have not changed their shape without a new VIEWS_VERSION", async () => {
  const { at } = JSON.parse(fixture("data-v1/expected.json"));
  const search = { think: () => Promise.reject(new Error("No game may go on")) };
  const site = await startSite({ data: copyOfFolder("data-v1"), now: () => at, search });
  await site.sweep();
  // The fields and ranks of each kind of row, with every id and number made alike.
  const shapeOf = ({ part, list, rank, data }) =>
    JSON.stringify([
      part,
      list,
      part.startsWith("name#") ? rank : rank?.replace(/ [\w-]{16}$/, ""),
      Object.keys(data ?? {}).toSorted(),
    ])
      .replaceAll(/[\da-z]{20}(?![\da-z])/g, "ID")
      .replaceAll(/\d/g, "0");
  const shapes = [...new Set((await viewsOf(site.tables)).rows.map(shapeOf))].toSorted();
  const hash = createHash("sha256").update(shapes.join("\n")).digest("hex").slice(0, 12);
  expect([VIEWS_VERSION, hash], "Raise VIEWS_VERSION if the shape is new since the last release").toEqual([
    5,
    "1ee1d93890e7",
  ]);
});
