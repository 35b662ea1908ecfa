import { setImmediate as turn } from "node:timers/promises";
import { socketHandler } from "../../functions/handlers/socket.ts";
import { createServices } from "../../functions/services.ts";

/**
 * Plays moves through a socket function of its own on a site's tables, and tells for each which calls the
 * opponent had to wait for. A call is answered only when nothing else can go on, so one list is one round trip.
 */
export async function roundTripsOfMoves({ api, tables: real }, count) {
  const held = [];
  const hold =
    (method) =>
    (table, ...args) =>
      // A batch without keys makes no call.
      method === "batchGet" && args[0].length === 0
        ? real.batchGet(table, [])
        : new Promise((resolve) =>
            held.push({ name: `${method} ${table}`, run: () => real[method](table, ...args), resolve }),
          );
  const tables = Object.fromEntries(Object.keys(real).map((method) => [method, hold(method)]));
  let [trips, heard] = [[], {}];
  const sockets = { post: async (connection) => Boolean((heard[connection] ??= [...trips])) };
  const handler = socketHandler(createServices({ tables, sockets }));

  async function send({ id, token }, message) {
    [trips, heard] = [[], {}];
    const done = handler({
      body: JSON.stringify({ ...message, token }),
      requestContext: { connectionId: id },
    });
    while ((await turn(), held.length > 0)) {
      const calls = held.splice(0);
      const answers = await Promise.all(calls.map(({ run }) => run()));
      trips.push(calls.map(({ name }) => name));
      calls.forEach(({ resolve }, index) => resolve(answers[index]));
    }
    await done;
  }

  const game = await api.game();
  for (const player of game.players) await send(player, { action: "watch", game: game.id, after: 0 });
  const waits = [];
  while (waits.length < count) {
    const { player, command } = await game.next();
    await send(player, { action: "command", game: game.id, command });
    waits.push(heard[game.players.find((other) => other !== player).id]);
  }
  return waits;
}
