import { describe, expect, test } from "vitest";
import { networkOf } from "../../functions/rate-limit.ts";
import { DEFAULT_LIMITS } from "../../infra/settings.ts";
import { everythingIn, siteInterruptedAt } from "../support/accounts.ts";
import { startSite } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";

const namesIn = async (game) => (await game.events()).flatMap(({ name }) => name ?? []);
const recover = (api, code) => api.call("POST", "/api/recoveries", { body: { code } });

test("a new name shows in old games, and an erased one is nowhere stored, nor what its player said", async () => {
  const site = await startSite();
  const people = await site.api.players("Zebedee", "Bo");
  const [player, other] = people;
  const game = await site.api.game({ people, rated: true });
  await game.say(player, "my address is Quince Lane");
  await game.say(other, "hello");
  await game.send(other, { type: "resign" });
  await site.api.as(player, "PUT", "me/name", { name: " Xanthe " });
  expect([await namesIn(game), (await game.chat(other))[0]]).toEqual([
    ["Xanthe", "Bo"],
    "Xanthe: my address is Quince Lane",
  ]);

  await site.api.as(player, "POST", "me/erase");
  expect([await namesIn(game), await game.chat(other)]).toEqual([["Anonymous", "Bo"], ["Bo: hello"]]);
  await site.settled();
  expect(await everythingIn(site)).not.toMatch(/zebedee|xanthe|quince/i);
  expect((await site.api.get("games")).games[0].seats[0].name).toBe("Anonymous");
  expect((await site.api.get("leaderboards/tantrix")).players).toMatchObject([{ name: "Bo" }]);
});

describe("a recovery code", () => {
  test("gives another device a token of its own until it is replaced or revoked, and is not stored", async () => {
    const site = await startSite();
    const { api } = site;
    const ada = await api.player("Ada");
    const issue = async () => (await api.as(ada, "POST", "me/recovery")).body.code;
    const [first, second] = [await issue(), await issue()];
    const { status, body } = await recover(api, second);
    expect([status, body.player, body.token === ada.token]).toEqual([
      201,
      { id: ada.id, name: "Ada" },
      false,
    ]);
    expect(await api.get("me", body)).toEqual({
      player: body.player,
      following: [],
      blocking: [],
      hasRecoveryLink: true,
      hasPasskey: false,
    });
    expect(await everythingIn(site)).not.toContain(second.split(".")[1]);

    await api.as(ada, "DELETE", "me/recovery");
    for (const code of [first, second, ada.id, "", `${ada.id}.`])
      expect((await recover(api, code)).code).toBe("recovery-revoked");
    expect((await api.as(body, "GET", "me")).status).toBe(200);
  });

  test("that has leaked is undone by signing out the other devices", async () => {
    const { api, skip } = await startSite();
    const ada = await api.player("Ada");
    const { code } = (await api.as(ada, "POST", "me/recovery")).body;
    const thief = (await recover(api, code)).body;
    await api.get("me", thief);
    await api.as(ada, "DELETE", "me/devices");
    expect([(await api.as(thief, "GET", "me")).code, (await recover(api, code)).code]).toEqual([
      "unauthenticated",
      "recovery-revoked",
    ]);
    skip(1);
    const phone = (await recover(api, (await api.as(ada, "POST", "me/recovery")).body.code)).body;
    expect((await api.get("me", phone)).player.id).toBe(ada.id);
  });

  test.each([1000, -1000])(
    "that is redeemed while the other devices are signed out leaves no live token, with the clock %i ms on",
    async (ms) => {
      const { api, skip, interruptWith } = await siteInterruptedAt("issueToken");
      const ada = await api.player("Ada");
      for (const _ of ["the first sign-out", "a later one"]) {
        const { code } = (await api.as(ada, "POST", "me/recovery")).body;
        interruptWith(() => api.as(ada, "DELETE", "me/devices").then(() => skip(ms)));
        expect((await recover(api, code)).code).toBe("recovery-revoked");
        expect((await api.get("me/devices", ada)).devices).toMatchObject([{ isCurrent: true }]);
      }
    },
  );

  test.each(["POST me/recovery", "DELETE me/devices"])(
    "%s fails if its device is signed out meanwhile",
    async (route) => {
      const { api, interruptWith } = await siteInterruptedAt("change");
      const ada = await api.player("Ada");
      const thief = (await recover(api, (await api.as(ada, "POST", "me/recovery")).body.code)).body;
      interruptWith(() => api.as(ada, "DELETE", "me/devices"));
      expect((await api.as(thief, ...route.split(" "))).code).toBe("unauthenticated");
      expect((await api.get("me", ada)).hasRecoveryLink).toBe(false);
    },
  );

  test("may be wrong only so often from one address, and then a right one must wait too", async () => {
    let now = 0;
    const { api } = await startSite({ limits: { ...DEFAULT_LIMITS, playersPerHour: 3 }, now: () => now });
    const { code } = (await api.as(await api.player("Ada"), "POST", "me/recovery")).body;
    const statuses = [];
    for (const each of [code, code, code, code, "a", "b", "c", "d", code])
      statuses.push((await recover(api, each)).status);
    expect(statuses).toEqual([201, 201, 201, 201, 403, 403, 403, 429, 429]);
    now += 3600_000;
    expect((await recover(api, code)).status).toBe(201);
  });

  test("names its player without signing anyone in", async () => {
    const { api, tables } = await startSite({ club: { joinCode: "owl" } });
    const ada = await api.player("Ada", "owl");
    const { code } = (await api.as(ada, "POST", "me/recovery")).body;
    const check = (each) => api.as({}, "POST", "recoveries/player", { code: each });
    expect([(await check(code)).body, (await check(`${ada.id}.guess`)).code]).toEqual([
      { id: ada.id, name: "Ada" },
      "recovery-revoked",
    ]);
    expect(await rowsOf(tables, "Players")).toHaveLength(2);
  });
});

test("the cookie is out of scripts' reach, brings a player back, and acts for them nowhere else", async () => {
  const { api, url } = await startSite();
  const ada = await api.player("Ada");
  const set = async (headers) =>
    (
      await fetch(`${url}/api/me/cookie`, {
        method: "PUT",
        headers: { authorization: `Bearer ${ada.token}`, ...headers },
      })
    ).headers.get("set-cookie");
  const [cookie, ...attributes] = (await set()).split("; ");
  expect(attributes.toSorted()).toEqual([
    "HttpOnly",
    "Max-Age=34560000",
    "Path=/api/me/cookie",
    "SameSite=Strict",
  ]);
  expect(await set({ "x-forwarded-proto": "https" })).toContain("; Secure");
  const send = (method, path, value) =>
    api.call(method, `/api/${path}`, { headers: { cookie: `other=1; ${value}` } });
  expect((await send("GET", "me/cookie", cookie)).body).toEqual({
    player: { id: ada.id, name: "Ada" },
    token: ada.token,
  });
  expect([
    (await send("GET", "me/cookie", "hexroom=%")).body,
    (await send("POST", "me/erase", cookie)).status,
  ]).toEqual([{}, 401]);
});

describe("chat", () => {
  test("keeps spectators and players apart until the game is over, by push and by request", async () => {
    const { api } = await startSite();
    const game = await api.game();
    const [player, fan] = [game.players[0], await api.player("Fan")];
    const sockets = [
      await game.watcher(game.players[1], true),
      await game.watcher(undefined, true),
      await game.watcher(),
    ];
    await game.say(player, "<b>hi</b>");
    await game.say(fan, "play 17");
    expect([await game.chat(player), await game.chat(fan), await game.chat()]).toEqual([
      ["Seat 0: <b>hi</b>"],
      ["Fan: play 17"],
      ["Fan: play 17"],
    ]);
    await game.send(player, { type: "resign" });
    await game.say(fan, "told you");
    const heard = () => sockets.map(({ messages }) => messages.flatMap(({ message }) => message?.text ?? []));
    await expect.poll(heard).toEqual([["<b>hi</b>", "told you"], ["play 17", "told you"], []]);
    expect([await game.chat(player), await game.events()]).toMatchObject([{ length: 3 }, { length: 5 }]);
  });

  test("takes one line of up to 500 characters from a player", async () => {
    const game = await (await startSite()).api.game();
    const status = async (text, player = game.players[0]) => (await game.say(player, text)).status;
    expect(
      await Promise.all(
        ["🙂".repeat(500), "x".repeat(501), " ", "a\nb", "\u202eb", 7].map((text) => status(text)),
      ),
    ).toEqual([201, 400, 400, 400, 400, 400]);
    expect(await status("hi", {})).toBe(401);
  });
});

describe("limits", () => {
  async function limitedSite(limits, options) {
    const site = await startSite({
      limits: { ...DEFAULT_LIMITS, requestsPerSecond: 10_000, ...limits },
      ...options,
    });
    // To the start of an hour, so that no window ends during the test.
    site.skip(3600_000 - (Date.now() % 3600_000));
    return site;
  }

  test.each([
    [
      "playersPerHour",
      4,
      3600,
      ({ api }) =>
        api.call("POST", "/api/players", {
          body: { name: "N" },
          headers: { "hexroom-viewer": String(Math.random()) },
        }),
    ],
    [
      "gamesPerHour",
      3,
      3600,
      ({ api, players }) => api.as(players[0], "POST", "games", { game: "tantrix", players: 2 }),
    ],
    [
      "gamesPerHour",
      3,
      3600,
      ({ api, players }) => api.as(players[0], "POST", "championships", { game: "tantrix", name: "Cup" }),
    ],
    ["chatPerMinute", 2, 60, (game) => game.say(game.players[0], "hi")],
    [
      "offersPerMinute",
      2,
      60,
      async (game) => {
        await game.play(1);
        await game.send(game.players[1], { type: "decline", offer: "draw" });
        return game.send(game.players[0], { type: "offer", offer: "draw" });
      },
    ],
  ])(
    "%s refuses the third, says how long to wait, and then allows it",
    async (limit, count, seconds, act) => {
      const site = await limitedSite({ [limit]: count });
      const game = await site.api.game();
      expect([(await act(game)).code, (await act(game)).code]).toEqual(["accepted", "accepted"]);
      const { status, body } = await act(game);
      expect([status, body.error]).toEqual([
        429,
        { code: "rate-limited", message: expect.stringMatching(/Try again in \d+ s/) },
      ]);
      site.skip(seconds * 1000);
      expect((await act(game)).code).toBe("accepted");
    },
  );

  test("count wrong join codes, keep no address, and leave other players and moves alone", async () => {
    const site = await limitedSite(
      { playersPerHour: 3, chatPerMinute: 1 },
      { club: { joinCode: "river bank" } },
    );
    const game = await site.api.game({ joinCode: "river bank" });
    const guess = async (joinCode) =>
      (await site.api.call("POST", "/api/players", { body: { name: "N", joinCode } })).code;
    expect([await guess("sea shore"), await guess("river bank")]).toEqual([
      "join-code-wrong",
      "rate-limited",
    ]);
    for (const player of game.players) expect((await game.say(player, "hi")).status).toBe(201);
    await game.play(5);
    expect(await everythingIn(site)).not.toContain("127.0.0.1");
  });

  test("take an IPv6 network for one address", () => {
    const same = ["2001:db8:0:1::1", "2001:0DB8:0000:0001:aaaa:bbbb:cccc:dddd", "2001:db8::1:0:0:0:9"].map(
      networkOf,
    );
    expect([
      new Set(same).size,
      same.includes(networkOf("2001:db8:0:2::1")),
      networkOf("::ffff:192.0.2.1"),
    ]).toEqual([1, false, "192.0.2.1"]);
  });
});
