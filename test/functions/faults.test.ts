import { describe, expect, test, vi } from "vitest";
import { range } from "../../engine/lists.ts";
import { submitPlayerCommand } from "../../functions/games/commands.ts";
import { withRepositories } from "../../functions/services.ts";
import { startSite } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";

/** A site whose next append can be replaced. */
async function siteWithAppend() {
  const once = [];
  const site = await startSite({
    change: ({ events }) => ({
      events: {
        ...events,
        append: (...args) => (once.shift() ?? ((append) => append()))(() => events.append(...args)),
      },
    }),
  });
  return { ...site, nextAppend: (replacement) => once.push(replacement) };
}

const bySocket = (socket, game, { player, command }) =>
  socket.send({ action: "command", game: game.id, token: player.token, command });

test("when the append fails, no socket hears of the move or of its draw", async () => {
  const { api, nextAppend } = await siteWithAppend();
  const game = await api.game();
  const watcher = await game.watcher(game.players[0]);
  const next = await game.next();

  nextAppend(() => Promise.reject(new Error("throttled")));
  expect(await game.send(next.player, next.command)).toMatchObject({ status: 500, code: "internal" });
  nextAppend(() => Promise.reject(new Error("throttled")));
  bySocket(watcher, game, next);
  expect((await watcher.take(undefined)).message).toBe("Internal server error");
  expect(api.heard.join()).not.toContain('"moved"');
  expect((await game.state()).seq).toBe(4);

  bySocket(watcher, game, next);
  expect((await watcher.take("accepted")).seq).toBe(5);
});

describe("races", () => {
  test("20 joins race for one seat: one wins, and 19 are told why not", async () => {
    const { api } = await startSite();
    const game = await api.game({ seated: 1 });
    const racers = await Promise.all(range(20).map(() => api.player()));
    const answers = await Promise.all(racers.map((racer) => game.send(racer, { type: "join" })));
    expect(answers.map(({ code }) => code).toSorted()).toEqual(["accepted", ...Array(19).fill("game-full")]);
    expect((await game.events()).map(({ type }) => type)).toEqual(["created", "joined", "joined", "started"]);
  });

  test("racers for different seats all get one", async () => {
    const { api } = await startSite();
    const game = await api.game({ players: 4, seated: 0 });
    await Promise.all(game.players.map((player) => game.send(player, { type: "join" })));
    expect(new Set((await game.state()).seats.map((seat) => seat?.colour))).toEqual(new Set("RBYG"));
  });

  test("two moves at one seq, in two functions, give one event, and the loser hears why", async () => {
    const { api, nextAppend } = await siteWithAppend();
    const game = await api.game();
    const socket = await api.socket();
    const [slow, quick] = [await game.next(0), await game.next(1)];
    nextAppend((append) => game.send(quick.player, quick.command).then(append));
    bySocket(socket, game, slow);
    expect(await socket.take("refused")).toMatchObject({ id: slow.command.id, error: { code: "stale" } });
    expect((await game.events()).slice(4)).toMatchObject([{ move: quick.command.move }]);
  });

  test("a function that is behind catches up before it refuses", async () => {
    const { api } = await siteWithAppend();
    const game = await api.game();
    const socket = await game.watcher();
    await game.play(3);
    bySocket(socket, game, await game.next());
    expect((await socket.take("accepted")).seq).toBe(8);
  });
});

describe("repeats", () => {
  test("a command whose answer was lost is sent again on a new socket: one event, the same answer", async () => {
    const { api } = await startSite();
    const game = await api.game();
    const next = await game.next();
    const lost = await api.socket();
    bySocket(lost, game, next);
    lost.raw.close();
    await expect.poll(async () => (await game.state()).seq).toBe(5);
    await game.play(2);

    const again = await api.socket();
    bySocket(again, game, next);
    expect(await again.take("accepted")).toEqual({ type: "accepted", id: next.command.id, seq: 5 });
    expect((await game.state()).seq).toBe(7);
  });

  test("an accepted id gets its first answer whatever the body, but only for its own player", async () => {
    const { api } = await startSite();
    const game = await api.game({ seated: 0 });
    const [first, second] = game.players;
    const answer = await game.send(first, { id: "same-for-both", type: "join" });
    expect(await game.send(first, { id: "same-for-both", type: "nonsense" })).toEqual(answer);
    expect((await game.send(second, { id: "same-for-both", type: "join" })).body.events[0].seat).toBe(1);
  });

  test("a put that succeeded but whose retry fails the condition is accepted and pushed", async () => {
    const { api, nextAppend } = await siteWithAppend();
    const game = await api.game();
    const watcher = await game.watcher();
    nextAppend((append) => append().then(append));
    await game.play(1);
    expect((await watcher.take("events")).events).toEqual((await game.events()).slice(4));
    expect((await game.state()).seq).toBe(5);
  });
});

describe("pushes", () => {
  test("on a dead watcher the move succeeds, the others hear it, and the row goes", async () => {
    const { api, tables } = await startSite();
    const game = await api.game();
    const [dead, alive] = [await game.watcher(game.players[0]), await game.watcher()];
    dead.raw.close();
    await dead.closed;
    expect(await rowsOf(tables, "Watchers")).toHaveLength(2);
    await game.play(1);
    expect((await alive.take("events")).events[0].seq).toBe(5);
    expect(await rowsOf(tables, "Watchers")).toHaveLength(1);
  });

  test("a move succeeds even when the watchers cannot be read", async () => {
    const { api, logged } = await startSite({
      change: ({ watchers }) => ({
        watchers: { ...watchers, list: () => Promise.reject(new Error("throttled")) },
      }),
    });
    await (await api.game()).play(1);
    expect(logged.at(-1)).toContain("throttled");
  });
});

test("a repeat gets its first answer from a function that is behind, even over the rate limit", async () => {
  const site = await startSite();
  const game = await site.api.game();
  const services = { ...site.services, rateLimits: { offersPerMinute: 1 }, now: () => 0 };
  const [ahead, behind] = [withRepositories(services), withRepositories(services)];
  await behind.games.load(game.id);
  const body = { id: "the-one-offer", type: "offer", offer: "draw" };
  const send = (own) => submitPlayerCommand(own, { gameId: game.id, player: game.players[0].id, body });
  const answer = { ok: true, value: { events: [{ seq: 5, type: "offered" }] } };
  expect([await send(ahead), await send(behind)]).toMatchObject([answer, answer]);
});

test("an offer that the rules refuse gets their answer however often it is sent, and uses up no limit", async () => {
  const site = await startSite();
  const game = await site.api.game({ rated: true });
  const services = { ...site.services, rateLimits: { offersPerMinute: 1 }, now: () => 0 };
  const codes = [];
  for (const offer of ["takeback", "takeback", "takeback", "draw"]) {
    const body = { id: `offer-a-${offer}`, type: "offer", offer };
    codes.push(
      (await submitPlayerCommand(services, { gameId: game.id, player: game.players[0].id, body })).error
        ?.code,
    );
  }
  expect(codes).toEqual(["rated-game", "rated-game", "rated-game", undefined]);
});

test("an offer over the rate limit is counted once", async () => {
  const site = await startSite();
  const game = await site.api.game();
  const services = { ...site.services, rateLimits: { offersPerMinute: 0 }, now: () => 0 };
  const count = vi.spyOn(services.scratch, "increment");
  const body = { id: "the-one-offer", type: "offer", offer: "draw" };
  const command = { gameId: game.id, player: game.players[0].id, body };
  expect((await submitPlayerCommand(services, command)).error.code).toBe("rate-limited");
  expect(count).toHaveBeenCalledOnce();
});

describe("a slow first try that arrives after its repeat was refused", () => {
  test("takes no seat that has come free meanwhile", async () => {
    const { api } = await startSite();
    const game = await api.game({ seated: 1 });
    const [host, guest] = game.players;
    const { seq, seats } = await game.state();
    const join = { id: "the-slow-join", type: "join", colour: seats[0].colour, after: seq };
    expect((await game.send(guest, join)).code).toBe("colour-taken");
    await game.send(host, { type: "leave" });
    expect((await game.send(guest, join)).code).toBe("colour-taken");
    expect((await game.send(guest, { ...join, after: seq + 1 })).code).toBe("accepted");
  });

  test("turns down no later offer", async () => {
    const { api } = await startSite();
    const game = await api.game();
    const [ada, bo] = game.players;
    await game.send(ada, { type: "offer", offer: "draw" });
    const decline = {
      id: "the-slow-decline",
      type: "decline",
      offer: "draw",
      after: (await game.state()).seq,
    };
    await game.send(ada, { type: "decline", offer: "draw" });
    expect((await game.send(bo, decline)).code).toBe("no-offer");
    await game.send(ada, { type: "offer", offer: "draw" });
    expect((await game.send(bo, decline)).code).toBe("no-offer");
  });
});
