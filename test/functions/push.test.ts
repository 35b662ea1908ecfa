import { expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { roundTripsOfMoves } from "../support/round-trips.ts";
import { startSite } from "../support/site.ts";

test("between a warm move's arrival and its push lie three calls: the read of the player, the append, and the read of the watchers", async () => {
  expect(await roundTripsOfMoves(await startSite(), 4)).toEqual(
    range(4).map(() => [["batchGet Players"], ["put Events"], ["query Watchers"]]),
  );
});

test("whoever begins to watch just before a move is stored hears of it, and everyone hears of it once", async () => {
  const beforeAppend = [];
  const { api } = await startSite({
    change: ({ events }) => ({
      events: {
        ...events,
        append: async (...call) => (await beforeAppend.shift()?.(), events.append(...call)),
      },
    }),
  });
  const game = await api.game();
  const { player, command } = await game.next();
  const sockets = [await game.watcher(player)];
  beforeAppend.push(async () => {
    for (const person of [...game.players, undefined]) sockets.push(await game.watcher(person));
  });
  sockets[0].send({ action: "command", game: game.id, token: player.token, command });
  await sockets[0].take("accepted");
  for (const socket of sockets) {
    await socket.take("events");
    socket.send({ action: "ping", game: game.id });
    await socket.take("pong");
    expect(socket.events.map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5]);
  }
});
