import { describe, expect, test } from "vitest";
import { commitmentTo } from "../../engine/chance.ts";
import { fold } from "../../engine/match/evolve.ts";
import { positionOf } from "../../engine/match/state.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { Game } from "../support/api.ts";
import { scratchFolder, startSite } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";

describe("players", () => {
  test("a name of 1 to 32 characters in any script is kept as it was typed", async () => {
    const { api } = await startSite();
    const game = await api.game({ seated: 0 });
    for (const name of ["Ő", "𝓐".repeat(32), "مرحبا", "👩‍👩‍👧", '<img src=x> "=1+1"']) {
      const { status, body } = await api.call("POST", "/api/players", { body: { name } });
      expect([status, body.player.name]).toEqual([201, name]);
    }
    await game.send(await api.player("  <b>Zsófi</b> "), { type: "join" });
    expect((await game.state()).seats[0].name).toBe("<b>Zsófi</b>");
  });

  test("any other name is refused", async () => {
    const { api } = await startSite();
    for (const name of [
      "",
      "   ",
      "\u200b",
      "\u3164",
      "x".repeat(33),
      "a\nb",
      "a\u0000",
      "\u202eevil",
      "a\ud800",
      7,
      null,
      undefined,
    ]) {
      const { status, body } = await api.call("POST", "/api/players", { body: { name } });
      expect([status, body.error], JSON.stringify(name)).toEqual([
        400,
        { code: "bad-request", message: expect.stringMatching(/^name: /) },
      ]);
    }
  });
});

describe("a game", () => {
  test("waits with empty seats, and its creator joins like anyone else", async () => {
    const { api } = await startSite();
    const game = await api.game({ players: 3, seated: 0 });
    const [first] = game.players;
    expect(await game.state()).toEqual({
      id: game.id,
      game: "tantrix",
      players: 3,
      options: {},
      rated: false,
      times: [],
      now: expect.any(Number),
      seq: 1,
      status: "waiting",
      seats: [null, null, null],
      position: null,
      legalMoves: [],
      scores: [],
      winners: null,
    });
    const { body } = await game.send(first, { type: "join", colour: "G" });
    expect(body.events).toMatchObject([
      { seq: 2, type: "joined", seat: 0, player: first.id, name: first.name },
    ]);
    expect((await game.state()).seats).toEqual([
      { player: first.id, name: first.name, colour: "G" },
      null,
      null,
    ]);
  });

  test("is one item for each command, holds no names, and folds to what the site reports", async () => {
    const { api, tables } = await startSite();
    const game = await (await api.game({ players: 4 })).play();
    const [state, events, items] = [await game.state(), await game.events(), await rowsOf(tables, "Events")];
    expect(state).toMatchObject({
      status: "over",
      legalMoves: [],
      position: positionOf(fold(tantrix, events)),
    });
    expect(state.winners.length).toBeGreaterThan(0);
    expect(commitmentTo(state.secret)).toBe(events[0].commitment);
    expect(items).toHaveLength(events.length - 1);
    expect(JSON.stringify(items)).not.toContain("Seat ");
  });

  test("serves events after any number, even one inside a command", async () => {
    const { api } = await startSite();
    const game = await api.game();
    const after = async (seq) => (await api.call("GET", `/api/games/${game.id}/events?after=${seq}`)).body;
    expect(await after(3)).toMatchObject({ events: [{ seq: 4, type: "started" }], more: false });
    expect(await after(99)).toEqual({ events: [], more: false, now: expect.any(Number) });
    expect((await after(-1)).error.message).toMatch(/^after: /);
  });

  test("refuses a broken rule with 422 and the cells that explain it", async () => {
    const { api } = await startSite();
    const game = await api.game();
    const { player, command } = await game.next();
    const { status, body } = await game.send(player, {
      ...command,
      move: command.move.replace("0,0", "4,4"),
    });
    expect([status, body.error]).toMatchObject([
      422,
      { code: "first-tile-off-centre", cells: [{ q: 0, r: 0 }] },
    ]);
    expect((await game.send(player, command)).code).toBe("accepted");
  });
});

describe("bad requests", () => {
  test("a setting that is wrong, misspelt or not offered is named", async () => {
    const { api } = await startSite();
    const { token } = await api.player();
    const create = (settings) =>
      api.call("POST", "/api/games", { token, body: { game: "tantrix", players: 2, ...settings } });
    const wrong = {
      game: "go",
      players: 5,
      privat: true,
      bots: [9],
      clock: { kind: "fischer", initialSeconds: 4, incrementSeconds: 0 },
      rated: "yes",
      listed: 1,
      opponent: 1,
      options: 1,
    };
    for (const [field, value] of Object.entries(wrong)) {
      const { status, body } = await create({ [field]: value });
      expect([status, body.error.message]).toEqual([400, expect.stringContaining(field)]);
    }
    expect((await create({ private: true, rated: false, listed: false, bots: [], options: {} })).status).toBe(
      201,
    );
  });

  test("a command that is malformed is named", async () => {
    const { api } = await startSite();
    const game = await api.game();
    const { player, command } = await game.next();
    const wrong = [
      { id: "short" },
      { id: "x".repeat(65) },
      { type: "fly" },
      { move: "e4" },
      { move: 17 },
      { after: -1 },
      { after: undefined },
    ];
    for (const change of wrong) {
      const { status, body } = await game.send(player, { ...command, ...change });
      expect([status, body.error.message]).toEqual([
        400,
        expect.stringMatching(`^${Object.keys(change)[0]}: `),
      ]);
    }
  });

  test("a body must be JSON in UTF-8 of at most 16 KB, whatever its content type", async () => {
    const { api } = await startSite();
    const post = (body, headers) => api.call("POST", "/api/players", { body, headers });
    const form = { "content-type": "application/x-www-form-urlencoded" };
    for (const body of ["", "{", "null", "[]", "[".repeat(8000) + "]".repeat(8000)])
      expect((await post(body)).status).toBe(400);
    expect((await post(Buffer.from('{"name":"\xe9"}', "latin1"), form)).body.error.message).toContain(
      "UTF-8",
    );
    expect((await post('{"name":"Éva"}', form)).body.player.name).toBe("Éva");
    expect((await post('{"name":"a"}'.padEnd(16_384))).status).toBe(201);
    expect(await post('{"name":"a"}'.padEnd(16_385))).toMatchObject({ status: 413, code: "too-large" });
  });

  test("an unknown id or route is not found, as JSON", async () => {
    const { api } = await startSite();
    const player = await api.player();
    for (const id of ["0".repeat(20), "nope", "x".repeat(3000), "%E0%A4%A", "__proto__"]) {
      expect((await api.call("GET", `/api/games/${id}`)).status).toBe(404);
      expect((await api.call("GET", `/api/games/${id}/events`)).code).toBe("not-found");
      expect((await new Game(api, id).send(player, { type: "join" })).code).toBe("not-found");
    }
    expect((await api.call("DELETE", "/api/players")).code).toBe("not-found");
    expect((await api.call("GET", "/api/health")).status).toBe(200);
  });
});

test("a join code keeps new players out, whatever its capitals and spaces, and signs nobody out", async () => {
  const data = scratchFolder();
  const before = await startSite({ data });
  const member = await before.api.player();
  await before.close();
  const { api, logged } = await startSite({ data, club: { joinCode: "Öt hídfő" } });
  const join = async (joinCode) => {
    const { status, code } = await api.call("POST", "/api/players", { body: { name: "New", joinCode } });
    return `${status} ${code}`;
  };
  for (const none of [undefined, null, "", " "]) expect(await join(none)).toBe("403 join-code-needed");
  for (const wrong of ["Ot hidfo", "Öt híd", "none"]) expect(await join(wrong)).toBe("403 join-code-wrong");
  for (const right of ["Öt hídfő", " ÖTHÍDFŐ ", "öt hídfő".normalize("NFD")])
    expect(await join(right)).toBe("201 accepted");
  expect(await join(123_456)).toBe("400 bad-request");
  const body = { game: "tantrix", players: 2 };
  expect((await api.call("POST", "/api/games", { token: member.token, body })).status).toBe(201);
  expect((await api.call("GET", "/club.json")).body).toEqual({ needsJoinCode: true });
  expect([...api.heard, ...logged].join()).not.toMatch(/hídfő/i);
});
