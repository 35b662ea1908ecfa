import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { TABLE_NAMES } from "../../functions/ports/table-definitions.ts";
import { secretFor } from "../support/random-games.ts";
import { startSite } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";

const SECRET = secretFor("planted");

/** Plays through both APIs, with refusals and with faults that get logged, and stops short of the end. */
async function eventfulGame() {
  let failing = false;
  const site = await startSite({
    change: ({ events }) => ({
      newSecret: () => SECRET,
      events: {
        ...events,
        append: (...args) => (failing ? Promise.reject(new Error("throttled")) : events.append(...args)),
      },
    }),
  });
  const people = await site.api.players("Ada", "Bo");
  site.api.heard.length = 0;
  for (const topic of ["lobby", "me"]) await site.api.topicSocket({ topic, token: people[0].token });
  const game = await site.api.game({ people, listed: true, rated: true, clock: { kind: "days", days: 1 } });
  const socket = await game.watcher(game.players[0], true);
  await game.play(20);
  await game.say(people[0], "Hello");
  await site.settled();
  for (const path of ["lobby", "me", "me/games", `players/${people[0].id}`, `games/${game.id}/chat`])
    await site.api.get(path, people[0]);
  const { player, command } = await game.next();
  await game.send(player, { ...command, move: "nonsense" });
  socket.send(`{"token": "${player.token}", broken`);
  await socket.take("refused");

  failing = true;
  await game.send(player, command);
  socket.send({ action: "command", game: game.id, token: player.token, command });
  await socket.take(undefined);
  failing = false;
  socket.send({ action: "ping", game: game.id });
  await socket.take("pong");
  await game.events();
  expect(site.logged).toHaveLength(2);
  return { ...site, game };
}

test("no response, frame or log line holds the secret before the game is over", async () => {
  const { api, logged, game, tables } = await eventfulGame();
  expect((await rowsOf(tables, "Events"))[0].secret).toBe(SECRET);
  const views = JSON.stringify(await rowsOf(tables, "Views"));
  expect([views, ...api.heard, ...logged].join()).not.toContain(SECRET);
  await game.send(game.players[0], { type: "resign" });
  expect((await game.state()).secret).toBe(SECRET);
});

test("a token is handed out once: only its hash is stored, and nothing else holds it", async () => {
  const { api, logged, game, tables } = await eventfulGame();
  const stored = JSON.stringify(await Promise.all(TABLE_NAMES.map((table) => rowsOf(tables, table))));
  for (const { token } of game.players) {
    expect(stored).toContain(createHash("sha256").update(token).digest("hex"));
    expect([stored, ...api.heard, ...logged].join()).not.toContain(token);
  }
});
