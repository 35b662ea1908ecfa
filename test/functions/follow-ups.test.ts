import { PutCommand } from "@aws-sdk/lib-dynamodb";
import { describe, expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { DAY } from "../../engine/match/clock.ts";
import { followUpHandler } from "../../functions/follow-ups/handler.ts";
import { startSite } from "../support/site.ts";
import { clientOf, rowsOf } from "../support/tables.ts";
import { rebuildQuietly, viewsOf } from "../support/views.ts";

const recordOf = (subject) => ({ dynamodb: { Keys: { game: { S: subject } } } });

test("three followers that meet the same finished games at once count each of them once", async () => {
  const site = await startSite();
  await site.database.stream.close();
  const people = await site.api.players("Ada", "Bo");
  const games = await Promise.all(range(6).map(() => site.api.game({ people, rated: true })));
  await Promise.all(games.map((game) => game.send(people[0], { type: "resign" })));
  const Records = games.map(({ id }) => recordOf(id));
  await Promise.all(range(3).map(() => followUpHandler(site.services, {})({ Records })));
  expect((await site.api.get(`players/${people[1].id}`)).results).toEqual({
    tantrix: { won: 6, drawn: 0, lost: 0 },
  });
});

describe("a game whose follow-up fails", () => {
  test("holds up no other, and is tried again from the queue until it works", async () => {
    let [broken, failures] = [undefined, 0];
    const change = ({ views }) => ({
      views: {
        ...views,
        put: (row) =>
          row.key === broken && row.part === "card" && ++failures < 3
            ? Promise.reject(new Error("No"))
            : views.put(row),
      },
    });
    const site = await startSite({ change });
    const [bad, good] = [await site.api.game(), await site.api.game()];
    await site.settled();
    broken = bad.id;
    await Promise.all([bad, good].map((game) => game.send(game.players[0], { type: "resign" })));
    const over = async () =>
      (await site.api.get("games")).games.filter(({ status }) => status === "over").map(({ id }) => id);
    await expect.poll(over).toContain(good.id);
    await expect.poll(over).toContain(bad.id);
    expect([failures, site.logged]).toEqual([3, Array(2).fill(expect.stringContaining(bad.id))]);
  });

  test("is reported by a rebuild, which does the rest", async () => {
    const site = await startSite();
    await site.api.game();
    await site.settled();
    await site.database.stream.close();
    const id = "0".repeat(20);
    await clientOf(site.database).send(
      new PutCommand({ TableName: "Events", Item: { game: id, seq: 1, v: 99 } }),
    );
    expect(await rebuildQuietly(site.database)).toMatchObject({
      subjects: { length: 4 },
      failures: [expect.stringMatching(`${id}.*format 99`)],
    });
  });
});

test("a rebuild mends rows that are wrong, from the future or from nowhere", async () => {
  const site = await startSite();
  const game = await site.api.game({ rated: true });
  await game.send(game.players[0], { type: "resign" });
  await site.settled();
  const right = await viewsOf(site.database);
  const rows = await rowsOf(site.database, "Views");
  const spoilt = rows.map((row, index) => ({
    ...row,
    data: "wrong",
    list: "lobby",
    rank: "9",
    seq: row.seq + (index % 2) * 50,
  }));
  for (const Item of [...spoilt, { key: "stray", part: "card", seq: 1 }]) {
    await clientOf(site.database).send(new PutCommand({ TableName: "Views", Item }));
  }
  await rebuildQuietly(site.database);
  expect(await viewsOf(site.database)).toEqual(right);
});

test("a rebuild on a computer whose clock is ahead ends no game", async () => {
  const site = await startSite();
  const game = await (await site.api.game({ clock: { kind: "days", days: 1 } })).firstTurns();
  await rebuildQuietly(site.database, () => Date.now() + 2 * DAY);
  expect((await game.state()).status).toBe("playing");
});
