// What a function on AWS reads for the public lists, and how old that may be.
import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "../../engine/lists.ts";
import { LIST_CACHE_MS } from "../../engine/protocol/list-cache.ts";
import { httpHandler } from "../../functions/handlers/http.ts";
import { hashOfJoinCode } from "../../functions/players/join-code.ts";
import { encodeCursor } from "../../functions/routing/cursor.ts";
import { createServices } from "../../functions/services.ts";
import { startSite } from "../support/site.ts";

/** A site with three offers, and a warm function on its tables whose wall clock the test sets. */
async function warmFunction(parts) {
  const site = await startSite();
  const hosts = await site.api.players("Ada", "Bo", "Cy");
  for (const host of hosts)
    await site.api.game({ people: [host], listed: true, clock: { kind: "days", days: 3 } });
  await site.settled();

  const [clock, reads] = [{ now: Date.now() }, []];
  const batchGet = (table, keys, options) => (
    reads.push(...keys.map(() => options)),
    site.tables.batchGet(table, keys)
  );
  const tables = { batchGet, query: (...query) => site.tables.query(...query) };
  const handler = httpHandler(createServices({ tables, now: () => clock.now, cachesLists: true, ...parts }));
  async function get(rawPath, { token, ...queryStringParameters } = {}) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const answer = await handler({
      rawPath,
      queryStringParameters,
      headers,
      requestContext: { http: { method: "GET" } },
    });
    return { ...answer, ...JSON.parse(answer.body) };
  }
  const names = async () => (await get("/api/lobby")).games.map(({ seats }) => seats[0].name).toSorted();
  return { site, hosts, clock, reads, get, names };
}

test("no cursor or query makes a function read a list's cards, names and ratings again, and it reads them at half price", async () => {
  const { reads, get } = await warmFunction();
  for (const n of range(20)) {
    const { games } = await get("/api/lobby", { cursor: encodeCursor(`0-start-${n}`), unknown: String(n) });
    expect(games).toHaveLength(3);
  }
  expect(reads).toEqual(range(9).map(() => ({ mayLag: true })));
});

test.each([
  ["goes on", LIST_CACHE_MS],
  ["is set back", -LIST_CACHE_MS],
])("a ban and a new name reach the lists of a frozen function when the wall clock %s", async (_, ms) => {
  const { site, hosts, clock, names } = await warmFunction();
  const frozen = vi.spyOn(performance, "now").mockReturnValue(1);
  onTestFinished(() => frozen.mockRestore());
  await names();
  await site.services.players.change(hosts[0].id, { name: "Ann" });
  expect(await names()).toEqual(["Ada", "Bo", "Cy"]);
  await site.services.players.change(hosts[1].id, { banned: true });
  clock.now += ms;
  expect(await names()).toEqual(["Ann", "Cy"]);
});

test("a token is never checked against a cache: with every clock stopped, a ban works at once", async () => {
  const { site, hosts, get } = await warmFunction({ joinCodeHash: hashOfJoinCode("river bank") });
  const frozen = vi.spyOn(performance, "now").mockReturnValue(1);
  onTestFinished(() => frozen.mockRestore());
  const [{ id, token }] = hosts;
  const answers = () => Promise.all(["/api/lobby", "/api/me"].map((path) => get(path, { token })));
  const uncached = { statusCode: 200, headers: { "cache-control": "no-store" } };
  expect(await answers()).toMatchObject([uncached, uncached]);
  await site.services.players.change(id, { banned: true });
  expect((await answers()).map(({ error }) => error?.code)).toEqual(["banned", "banned"]);
});
