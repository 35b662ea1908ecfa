import { expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { AWS_QUOTAS } from "../../infra/local/quotas.ts";
import { CrashingSite } from "../support/crashing-site.ts";
import { LargeChampionship } from "../support/large-championship.ts";
import { picker } from "../support/random-games.ts";
import { ADAPTERS, rowsOf } from "../support/tables.ts";

const ITEM_LIMIT = 400 * 1024;

/** `npm run championship` has groups of eight, and so 3,000 games, of which half are played on the site. */
const SIZE =
  process.env.npm_lifecycle_event === "championship"
    ? { groupSize: 8, advance: 2, online: 2 }
    : { groupSize: 3, advance: 1, online: 8 };

/** The calls to the tables from a resignation until the championship has its result, with warm caches. */
async function costOfAResult(site, large) {
  site.crashAfter(Infinity);
  const end = await large.begin(large.unfinished[0]);
  await large.refresh();
  const before = { ...site.usage };
  await end();
  await site.settled();
  const cost = Object.fromEntries(
    Object.entries(site.usage).map(([name, count]) => [name, count - before[name]]),
  );
  await large.refresh();
  return cost;
}

test.each(Object.keys(ADAPTERS))(
  "on %s, a championship of 200 with withdrawals, corrections and crashes ends with the right tables",
  async (adapter) => {
    const tables = await ADAPTERS[adapter]();
    const [site, pick] = [new CrashingSite(tables), picker("crashes")];
    const large = await LargeChampionship.start(site, SIZE);
    await site.settled();
    // Once between two commits of the pairing, and once while the games are being created.
    site.crashAfter(7);
    await large.send({ type: "start" });
    site.crashAfter(1000);
    await large.refresh();

    const first = await costOfAResult(site, large);
    const crashing = {
      online: SIZE.online,
      beforeEach: (step) => step % 20 === 0 && site.crashAfter(1 + pick(range(40))),
    };
    await large.play({ ...crashing, until: () => large.isInFinal });
    const last = await costOfAResult(site, large);
    await large.play(crashing);

    const page = await large.expectRightTables();
    const log = (await site.api.pages(`championships/${large.cup.id}/events`)).flatMap(
      ({ events }) => events,
    );
    expect(log.map(({ seq }) => seq)).toEqual(range(page.seq).map((index) => index + 1));
    // Every game has been created, and none is left open: not those that were annulled or entered either.
    const cards = (await rowsOf(tables, "Views")).filter(
      ({ part, data }) => part === "card" && data.championship,
    );
    expect(cards.length).toBe(page.fixtures.length + large.counts.replayed + large.counts.unpaired);
    expect(new Set(cards.map(({ data }) => data.status))).toEqual(new Set(["over"]));

    const happened = { ...large.counts, withdrawals: large.withdrawn.length, crashes: site.crashes };
    expect(Object.entries(happened).filter(([, count]) => count < 3)).toEqual([]);
    expect(site.faults).toEqual([]);
    expect(Object.keys(first).filter((name) => last[name] > first[name])).toEqual([]);
    expect(site.largest.item).toBeLessThan(ITEM_LIMIT / 8);
    expect(site.largest.answer).toBeLessThan(AWS_QUOTAS.lambdaPayloadBytes / 4);
    console.log(
      adapter,
      JSON.stringify({ games: page.fixtures.length, ...happened, first, last, largest: site.largest }),
    );
  },
  30 * 60_000,
);
