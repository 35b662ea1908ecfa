import { describe, expect, test } from "vitest";
import { ROUTES } from "../../functions/handlers/routes.ts";
import { withTableRecord } from "../support/championship-files.ts";
import { Pairing } from "../support/pairing.ts";
import { expectCutOffAtOnce } from "../support/privacy.ts";
import { previewOf } from "../support/previews.ts";
import { startSite } from "../support/site.ts";

const chatHeardBy = ({ messages }) => messages.flatMap(({ message }) => message?.text ?? []);

test("the players' chat stays theirs after the game, and the spectators' is public", async () => {
  const { api } = await startSite();
  const game = await api.game();
  const [[ada, bo], fan] = [game.players, await api.player("Fan")];
  const [asFan, asStranger, asPlayer] = [
    await game.watcher(fan, true),
    await game.watcher(undefined, true),
    await game.watcher(bo, true),
  ];
  await game.say(ada, "during");
  await game.send(ada, { type: "resign" });
  await game.say(ada, "after");
  await game.say(fan, "well played");
  await expect
    .poll(() => [asFan, asStranger, asPlayer].map(chatHeardBy))
    .toEqual([["well played"], ["well played"], ["during", "after", "well played"]]);
  expect([await game.chat(fan), await game.chat(), (await game.chat(bo)).length]).toEqual([
    ["Fan: well played"],
    ["Fan: well played"],
    3,
  ]);
});

test("whoever takes a seat does not read what was said by those who have left", async () => {
  const { api } = await startSite();
  const game = await api.game({ players: 3, seated: 2 });
  const [ada, bo, cy] = game.players;
  await game.say(ada, "my number is 555");
  await game.say(bo, "anyone there?");
  await game.send(ada, { type: "leave" });
  await game.send(cy, { type: "join" });
  expect(await game.chat(cy)).toEqual(["Seat 1: anyone there?"]);
});

test("a signed-out device's pings do not keep its player present", async () => {
  const site = await startSite();
  const game = await site.api.game();
  const [ada] = game.players;
  const socket = await game.watcher(ada, true);
  const other = (
    await site.api.as({}, "POST", "recoveries", (await site.api.as(ada, "POST", "me/recovery")).body)
  ).body;
  await site.api.as(other, "DELETE", "me/devices");
  site.skip(40_000);
  socket.send({ action: "ping", game: game.id });
  await socket.take("pong");
  expect(await site.services.watchers.list(game.id)).toEqual([]);
});

test("a device that is signed out is cut off at once", async () => {
  const site = await startSite();
  await expectCutOffAtOnce(site, (player) => site.api.as(player, "DELETE", "me/devices"));
});

test("a banned player is cut off at once", async () => {
  const site = await startSite();
  await expectCutOffAtOnce(site, ({ id }) => site.services.players.change(id, { banned: true }));
});

test.each([
  [
    "a watch without a token",
    (game) => ({ action: "watch", game: game.id, after: 0, social: true }),
    "events",
  ],
  ["a ping", (game) => ({ action: "ping", game: game.id }), "pong"],
])("%s that is handled after a player's watch leaves them a player", async (_, messageFor, answer) => {
  let release;
  let isHolding = false;
  const held = (write) => async (topic, watcher) => {
    if (isHolding && !watcher.player) await new Promise((resolve) => (release = resolve));
    return write(topic, watcher);
  };
  const site = await startSite({
    change: ({ watchers }) => ({
      watchers: { ...watchers, add: held(watchers.add), renew: held(watchers.renew) },
    }),
  });
  const game = await site.api.game();
  const [ada, bo] = game.players;
  const socket = await game.watcher(undefined, true);
  site.skip(40_000);
  isHolding = true;
  socket.send(messageFor(game));
  await expect.poll(() => release).toBeDefined();
  socket.send({ action: "watch", game: game.id, after: 0, token: ada.token, social: true });
  await socket.take("events");
  release();
  await socket.take(answer);

  await game.say(await site.api.player("Fan"), "play 17");
  await game.say(bo, "hello");
  await expect.poll(() => chatHeardBy(socket)).toEqual(["hello"]);
});

describe("on a site with a join code", () => {
  const startClub = () => startSite({ club: { joinCode: "owl" } });

  test("a stranger can read a game by its link, and nothing else", async () => {
    const { api, url, settled } = await startClub();
    const game = await api.game({ joinCode: "owl", rated: true });
    const [member] = game.players;
    const pairing = await Pairing.start({ api, settled }, { people: [member, ...game.players] });
    await pairing.agree(...game.players, Date.now() + 3_600_000);
    const table = await withTableRecord(api, game.players);
    const ids = {
      pairings: pairing.id,
      games: game.id,
      players: member.id,
      leaderboards: "tantrix",
      championships: table.cup.id,
      pictures: (await previewOf(url, `/game/${(await game.play(1)).id}`)).image.split("/").at(-1),
    };
    await settled();
    // infra/moderation-roles.test.ts has the routes that only moderators may read.
    const paths = Object.entries(ROUTES).flatMap(([route, { token }]) =>
      token === "moderator" ? [] : (route.split("GET ")[1] ?? []),
    );
    const statusOf = async (path, headers) =>
      (
        await fetch(
          `${url}${path.replace("{id}", ids[path.replace("/previews", "").split("/")[2]])}?record=${table.record}&name=s&players=${member.id}&games=${game.id}`,
          {
            headers,
          },
        )
      ).status;
    const open = [];
    for (const path of paths) {
      expect([path, await statusOf(path, { authorization: `Bearer ${member.token}` })]).toEqual([path, 200]);
      const status = await statusOf(path);
      if (status !== 401) open.push(`${path} ${status}`);
    }
    expect(open.toSorted()).toEqual(
      [
        "games/{id}",
        "games/{id}/chat",
        "games/{id}/events",
        "games/{id}/ratings",
        "games/{id}/record",
        "health",
        "me/cookie",
        // A player's id comes only from a game's link, which shows the name too.
        "names",
        // Here it is the same for every championship.
        "previews/championships/{id}",
        "previews/games/{id}",
        "previews/pairings/{id}",
        "previews/pictures/{id}",
        "previews/site",
        "push/key",
      ].map((path) => `/api/${path} 200`),
    );
  });

  test("only a member can follow the lobby or a championship, and only until a ban", async () => {
    const { api, services, settled } = await startClub();
    const [ada, bo] = [await api.player("Ada", "owl"), await api.player("Bo", "owl")];
    const stranger = await api.socket();
    for (const topic of ["lobby", "championship"]) {
      stranger.send({ action: "follow", topic, id: ada.id });
      expect((await stranger.take("refused")).error.code).toBe("unauthenticated");
    }
    const [member, banned] = await Promise.all(
      [ada, bo].map(({ token }) => api.topicSocket({ topic: "lobby", token })),
    );
    await services.players.change(bo.id, { banned: true });
    await api.game({ people: [ada], seated: 1, listed: true });
    await settled();
    await member.take("card");
    expect([
      banned.messages.length,
      stranger.messages.length,
      (await api.as(bo, "GET", "lobby")).code,
    ]).toEqual([1, 2, "banned"]);
  });
});

test("on a site without a join code, a list is not refused for a token that is no longer good", async () => {
  expect((await (await startSite()).api.as({ token: "unknown" }, "GET", "lobby")).status).toBe(200);
});

test("a signed-out device that follows its player's games is told so, and the device that stays is not", async () => {
  const { api, settled } = await startSite();
  const player = await api.player("Ada");
  const { code } = (await api.as(player, "POST", "me/recovery")).body;
  const { token } = (await api.call("POST", "/api/recoveries", { body: { code } })).body;
  const [staying, leaving] = [
    await api.topicSocket({ topic: "me", token: player.token }),
    await api.topicSocket({ topic: "me", token }),
  ];
  await api.as(player, "DELETE", "me/devices");
  expect((await leaving.take("refused")).error.code).toBe("unauthenticated");
  await settled();
  expect(staying.messages.filter(({ type }) => type === "refused")).toEqual([]);
});

test("names are given for up to 100 ids: an erased one as Anonymous, and an unknown one not at all", async () => {
  const { api } = await startSite();
  const [ada, bo] = await api.players("Ada", "Bo");
  await api.as(bo, "POST", "me/erase");
  const ask = (ids) => api.call("GET", `/api/names?players=${ids.join()}`);
  const { players } = (await ask([ada.id, bo.id, "0".repeat(20), "<no id>", "", ada.id])).body;
  expect(players.toSorted((a, b) => a.name.localeCompare(b.name))).toEqual([
    { id: ada.id, name: "Ada" },
    { id: bo.id, name: "Anonymous" },
  ]);
  expect([(await ask(Array(100).fill(ada.id))).status, (await ask(Array(101).fill(ada.id))).status]).toEqual([
    200, 400,
  ]);
});
