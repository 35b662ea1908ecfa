// Nothing is timed here. A post is held until the players have heard, so a push that waited for it would never come.
import { describe, expect, onTestFinished, test } from "vitest";
import { startSite } from "../support/site.ts";

/** A game that both its players watch, after one more watcher. `held` has a way to fail each post that hangs. */
async function watchedGame(who) {
  const [posted, held] = [[], []];
  let silent;
  const { api } = await startSite({
    change: ({ sockets }) => ({
      sockets: {
        post(connection, ...rest) {
          posted.push(connection);
          if (connection !== silent) return sockets.post(connection, ...rest);
          return new Promise((_, reject) => held.push(() => reject(new Error("Timed out"))));
        },
      },
    }),
  });
  onTestFinished(() => held.forEach((fail) => fail()));
  const game = await api.game();
  const other = await game.watcher(who === "a spectator" ? undefined : game.players[0]);
  const sockets = [await game.watcher(game.players[0]), await game.watcher(game.players[1])];

  /** Makes a move, and returns once both players have it. Over HTTP the answer may be still to come. */
  async function move(by) {
    const { player, command } = await game.next();
    const own = sockets[game.players.indexOf(player)];
    if (by === "socket") own.send({ action: "command", game: game.id, token: player.token, command });
    const answer = by === "socket" ? await own.take("accepted") : game.send(player, command);
    const seq = command.after + 1;
    await expect.poll(() => sockets.map(({ events }) => events.at(-1).seq)).toEqual([seq, seq]);
    return { answer };
  }
  return { move, other, held, hang: () => void ([silent] = posted) };
}

describe.each(["a spectator", "a player's stale tab"])("%s", (who) => {
  test.each(["HTTP", "socket"])("whose posts hang keeps no move by %s from the players", async (by) => {
    const { move, held, hang } = await watchedGame(who);
    hang();
    const moves = [await move(by), await move(by), await move(by)];
    await expect.poll(() => held.length).toBe(3);
    // Lambda freezes a function that has answered, so over HTTP the answer comes only when every post has ended.
    for (const fail of held) fail();
    for (const { answer } of moves)
      expect(await answer).toMatchObject(by === "socket" ? { type: "accepted" } : { status: 200 });
  });

  test("that never reads its socket keeps no move from the players, nor from its answer", async () => {
    const { move, other } = await watchedGame(who);
    other.raw.pause();
    expect((await move("socket")).answer.seq).toBe(5);
    expect((await (await move("HTTP")).answer).status).toBe(200);
    expect(other.events).toHaveLength(4);
  });
});
