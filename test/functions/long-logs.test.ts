import { expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { Game } from "../support/api.ts";
import { endless } from "../support/endless-game.ts";
import { TestGame } from "../support/random-games.ts";
import { startSite } from "../support/site.ts";

test("the longest game, over 1 MB, loads whole by HTTP and by socket within the gateway's sizes", async () => {
  const { api, tables } = await startSite({ change: () => ({ rules: [endless] }) });
  const { events, secret } = new TestGame({ rules: endless }).play();
  const game = new Game(api, "1".repeat(20));
  const commits = [events.slice(0, 1), ...range(400).map((n) => events.slice(1 + 25 * n, 26 + 25 * n))];
  await Promise.all(
    commits.map((run, index) =>
      tables.put("Events", {
        game: game.id,
        seq: run[0].seq,
        v: 1,
        player: "p0",
        events: run,
        secret: index ? undefined : secret,
      }),
    ),
  );
  expect(JSON.stringify(events).length).toBeGreaterThan(1.2 * 1024 * 1024);

  const served = await game.events();
  expect(api.heard.length).toBeGreaterThan(1);
  expect(served.map(({ name: _name, ...event }) => event)).toEqual(events);

  const socket = await game.watcher();
  await expect.poll(() => socket.events.length).toBe(10_000);
  expect(socket.events).toEqual(served);
  expect(Math.max(...socket.sizes)).toBeLessThan(32_000);
});
