import { expect, test } from "vitest";
import { Moderator, sendReport } from "../support/moderation.ts";
import { Pairing } from "../support/pairing.ts";
import { startSite } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";

async function startChat() {
  const site = await startSite();
  const pairing = await Pairing.start(site, { phases: [{ format: "round-robin", games: 2 }] });
  const [olga, ada, bo] = pairing.people;
  const say = async (player, text) => (site.skip(10), (await pairing.say(player, text)).body.message);
  const hasUnread = async (reader) =>
    (await site.api.get("me/pairings", reader)).pairings.some(({ hasUnreadChat }) => hasUnreadChat);
  const feedOf = ({ token }) => site.api.topicSocket({ topic: "me", token });
  return { ...site, site, pairing, olga, ada, bo, say, hasUnread, feedOf };
}

test("the two players read it by any of their games, and the organiser can neither read nor write", async () => {
  const { api, pairing, olga, ada, bo, say, feedOf } = await startChat();
  const feeds = [await feedOf(ada), await feedOf(bo)];
  const message = await say(ada, "Tuesday?");
  for (const feed of feeds)
    expect(await feed.take("pairing-chat")).toEqual({ type: "pairing-chat", pairing: pairing.id, message });
  expect(await new Pairing(api, pairing.games[1].id).chat(bo)).toEqual(["Ada: Tuesday?"]);
  const answers = [
    await api.as(olga, "GET", `pairings/${pairing.id}/chat`),
    await pairing.say(olga, "Hello"),
    await pairing.markRead(olga, message.id),
    await api.as({}, "GET", `pairings/${pairing.id}/chat`),
  ];
  expect(answers.map(({ code }) => code)).toEqual([
    "not-paired",
    "not-paired",
    "not-paired",
    "unauthenticated",
  ]);
});

test("it never shows in the routes or sockets of a game or the championship, nor a game's chat in it", async () => {
  const { api, site, settled, pairing, olga, ada, bo, say, feedOf } = await startChat();
  const [game] = pairing.games;
  const sockets = [
    ...(await Promise.all([bo, olga, undefined].map((reader) => game.watcher(reader, true)))),
    await api.topicSocket({
      topic: "championship",
      id: pairing.cup.id,
      pairing: pairing.id,
      token: bo.token,
    }),
    await feedOf(olga),
  ];
  const [kept, removed] = [await say(ada, "secret"), await say(ada, "rude")];
  await (
    await Moderator.appoint(site)
  ).act({ type: "remove-message", game: pairing.id, message: removed.id });
  expect((await api.get("me/games", bo)).unread).toBeUndefined();
  expect((await api.as(bo, "PUT", `games/${game.id}/chat/read`, { message: kept.id })).code).toBe(
    "not-found",
  );
  const atBoard = (await game.say(ada, "at the board")).body.message;
  expect((await pairing.markRead(bo, atBoard.id)).code).toBe("not-found");
  await pairing.cup.send(olga, { type: "cancel", reason: "So that every room is open" });
  await settled();
  await sockets[3].take("championship");

  expect([await game.chat(bo), await game.chat(olga), await pairing.chat(bo)]).toEqual([
    ["Ada: at the board"],
    [],
    ["Ada: secret"],
  ]);
  const heard = JSON.stringify([sockets.map(({ messages }) => messages), await pairing.page(olga)]);
  expect([kept.id, removed.id, atBoard.id].filter((id) => heard.includes(id))).toEqual([atBoard.id]);
});

test("a message is unread until it is marked as read or removed", async () => {
  const { site, pairing, ada, bo, say, hasUnread, feedOf } = await startChat();
  const first = await say(ada, "Tuesday?");
  expect([await hasUnread(ada), await hasUnread(bo)]).toEqual([false, true]);
  await pairing.markRead(bo, first.id);
  expect(await hasUnread(bo)).toBe(false);
  const [{ id }, feed] = [await say(ada, "rude"), await feedOf(bo)];
  expect(await hasUnread(bo)).toBe(true);
  await (await Moderator.appoint(site)).act({ type: "remove-message", game: pairing.id, message: id });
  expect(await feed.take("pairing-chat-removed")).toEqual({
    type: "pairing-chat-removed",
    pairing: pairing.id,
    id,
  });
  expect([await hasUnread(bo), await pairing.chat(bo)]).toEqual([false, ["Ada: Tuesday?"]]);
});

test("a muted player cannot write, a blocked one is not heard, and both can still agree on a time", async () => {
  const { api, site, pairing, ada, bo, say, hasUnread, feedOf } = await startChat();
  await api.as(bo, "PUT", `me/blocking/${ada.id}`);
  const feed = await feedOf(bo);
  await say(ada, "unwanted");
  await say(bo, "own");
  expect((await feed.take("pairing-chat")).message.text).toBe("own");
  expect([await pairing.chat(bo), await hasUnread(bo)]).toEqual([["Bo: own"], false]);
  await (await Moderator.appoint(site)).act({ type: "mute", player: ada.id, minutes: 5 });
  expect((await pairing.say(ada, "more")).code).toBe("muted");
  await pairing.agree(ada, bo, Date.now() + 3_600_000);
});

test("a report of a message opens this chat to moderators and no other, and only a player can make it", async () => {
  const { api, site, pairing, olga, ada, bo, say } = await startChat();
  const mo = await Moderator.appoint(site);
  await pairing.games[0].say(ada, "at the board");
  await say(bo, "Tuesday?");
  const subject = { game: pairing.id, message: (await say(ada, "rude")).id };
  expect((await sendReport(api, olga, ada, subject)).code).toBe("not-found");
  const ids = [];
  for (const [reporter, fields] of [
    [bo, subject],
    [bo, { game: pairing.id }],
    [olga, { game: pairing.id }],
  ])
    ids.push((await sendReport(api, reporter, ada, fields)).body.id);
  const reports = await mo.reports();
  const shown = ids
    .map((id) => reports.find((report) => report.id === id))
    .map(({ chat, around = [] }) =>
      [chat.messages, around].map((list) => String(list.map(({ text }) => text))),
    );
  expect(shown).toEqual([
    ["Tuesday?,rude", "Tuesday?,rude"],
    ["at the board", ""],
    ["", ""],
  ]);
});

test("an erasure deletes a player's messages and marks", async () => {
  const { api, settled, tables, pairing, ada, bo, say } = await startChat();
  await pairing.markRead(ada, (await say(bo, "Tuesday?")).id);
  await say(ada, "My number is 555");
  await api.as(ada, "POST", "me/erase");
  await settled();
  expect(await pairing.chat(bo)).toEqual(["Bo: Tuesday?"]);
  expect((await rowsOf(tables, "Chat")).map(({ player }) => player)).toEqual([bo.id, bo.id]);
});
