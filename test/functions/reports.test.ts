import { expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { DEFAULT_LIMITS } from "../../infra/settings.ts";
import { Moderator, sendReport } from "../support/moderation.ts";
import { startSite } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";

async function startWithGame(options) {
  const site = await startSite(options);
  const [ada, troll, fan] = await site.api.players("Ada", "Troll", "Fan");
  const game = await site.api.game({ people: [ada, troll] });
  /** Each message and report gets a time of its own, so that their order is certain. */
  const say = async (player, text, where = game) => {
    site.skip(1);
    const { body } = await (where === "lobby"
      ? site.api.as(player, "POST", "lobby/chat", { text })
      : where.say(player, text));
    return body.message.id;
  };
  const report = (reporter, reported, fields) => (
    site.skip(1),
    sendReport(site.api, reporter, reported, fields)
  );
  return { ...site, mo: await Moderator.appoint(site), ada, troll, fan, game, say, report };
}

const texts = (messages) => messages.map(({ text }) => text);
const storedReports = async (tables) => (await rowsOf(tables, "Chat")).filter((item) => item.report);

test("a report is in the queue at once, with the player's state, their history, and that game's chat alone", async () => {
  const { api, mo, ada, troll, fan, game, say, report, stopBackground } = await startWithGame();
  await say(troll, "elsewhere", await api.game({ people: [ada, troll] }));
  await say(troll, "rude");
  await say(fan, "oh dear");
  await mo.act({ type: "ban", player: troll.id });
  await stopBackground();
  const { status, body } = await report(ada, troll, { game: game.id, text: " Two\nlines " });
  expect(status).toBe(201);
  expect(await mo.reports()).toMatchObject([
    {
      id: body.id,
      player: troll.id,
      game: game.id,
      text: "Two\nlines",
      reporter: { id: ada.id, name: "Ada" },
      reported: { name: "Troll", banned: true },
      history: [{ event: { type: "banned" }, by: { name: "Mo" } }],
      gameInfo: { game: "tantrix", status: "playing", seats: [{ name: "Ada" }, { name: "Troll" }] },
      chat: {
        rooms: ["players", "spectators"],
        messages: [{ name: "Troll", text: "rude" }, { text: "oh dear" }],
      },
    },
  ]);
  expect(api.heard.at(-1)).not.toContain("elsewhere");
});

test("a reported message comes with five on each side, in a game or in the lobby", async () => {
  const { mo, ada, troll, game, say, report } = await startWithGame();
  for (const [where, named] of [
    [game, game.id],
    ["lobby", undefined],
    ["lobby", "lobby"],
  ]) {
    const ids = [];
    for (const index of range(15)) ids.push(await say(index === 7 ? troll : ada, `${index}`, where));
    await report(ada, troll, { game: named, message: ids[7] });
    const [latest] = await mo.reports();
    expect([latest.game, latest.message]).toEqual([where.id, ids[7]]);
    expect(texts(latest.around)).toEqual(range(11).map((index) => `${index + 2}`));
    await mo.act({ type: "remove-message", game: named, message: ids[7] });
    expect(texts((await mo.reports())[0].around)).toEqual(
      texts(latest.around).filter((text) => text !== "7"),
    );
  }
});

test("a report by an outsider or a moderator does not open the players' room, even once the game is over", async () => {
  const { api, mo, ada, troll, fan, game, say, report } = await startWithGame();
  const message = await say(troll, "secret");
  await say(fan, "public");
  await game.send(ada, { type: "resign" });
  await report(ada, troll);
  for (const outsider of [fan, mo]) {
    expect((await report(outsider, troll, { game: game.id, message })).code).toBe("not-found");
    const { id } = (await report(outsider, troll, { game: game.id })).body;
    const expected = { rooms: ["spectators"], messages: [{ text: "public" }] };
    expect((await mo.reports())[0].chat).toMatchObject(expected);
    expect(await api.get(`moderation/reports/${id}/chat`, mo)).toMatchObject(expected);
  }
  expect(JSON.stringify(await mo.reports())).not.toContain("secret");
});

test("taking a seat that someone has left does not open what they said", async () => {
  const { api, mo, ada, troll, say, report } = await startWithGame();
  const game = await api.game({ people: [ada, troll], players: 3, seated: 2 });
  await say(troll, "for Ada alone", game);
  await game.send(troll, { type: "leave" });
  await game.send(mo, { type: "join" });
  await report(mo, troll, { game: game.id });
  expect((await mo.reports())[0].chat).toMatchObject({ rooms: ["players"], messages: [] });
  await game.send(mo, { type: "leave" });
  expect((await mo.reports())[0].chat.messages).toEqual([]);
});

test("a report keeps its context when either player gives up their seat, and opens nothing said after that", async () => {
  const { api, mo, ada, troll, fan, say, report } = await startWithGame();
  const game = await api.game({ people: [fan, ada, troll], players: 4, seated: 3 });
  await say(ada, "hello", game);
  const message = await say(troll, "rude", game);
  await say(troll, "ruder", game);
  const { id } = (await report(ada, troll, { game: game.id, message })).body;
  for (const leaver of [ada, troll]) {
    await game.send(leaver, { type: "leave" });
    await say(fan, "not for Ada", game);
    const [{ around, chat }] = await mo.reports();
    const page = await api.get(`moderation/reports/${id}/chat`, mo);
    expect([around, chat.messages, page.messages].map(texts)).toEqual(
      range(3).map(() => ["hello", "rude", "ruder"]),
    );
  }
});

test("a report says that its message is gone, and whether the player has erased their chat since", async () => {
  const { api, mo, ada, troll, game, say, report, stopBackground } = await startWithGame();
  await stopBackground();
  await api.as(troll, "POST", "me/erase");
  const message = await say(troll, "rude");
  await report(ada, troll, { game: game.id });
  await report(ada, troll, { message: await say(troll, "ruder", "lobby") });
  await report(ada, troll, { game: game.id, message });
  const flags = async () => {
    const reports = await mo.reports();
    return [reports.map((each) => each.isMessageGone), reports.filter((each) => each.hasErasedChat).length];
  };
  expect(await flags()).toEqual([[false, false, false], 0]);
  await mo.act({ type: "remove-message", game: game.id, message });
  expect(await flags()).toEqual([[true, false, false], 0]);
  await api.as(troll, "POST", "me/erase");
  expect(await flags()).toEqual([[true, true, false], 3]);
  expect(JSON.stringify(await mo.reports())).not.toContain("rude");
});

test("a moderator who plays in the reported game sees no spectators' room until it is over", async () => {
  const { api, mo, ada, troll, fan, say, report } = await startWithGame();
  const game = await api.game({ people: [mo, ada] });
  const message = await say(troll, "play 17", game);
  expect((await report(mo, troll, { game: game.id, message })).code).toBe("not-found");
  const { id } = (await report(fan, troll, { game: game.id, message })).body;
  const seen = async () => {
    const [{ around, chat }] = await mo.reports();
    return [around, chat.messages, (await api.get(`moderation/reports/${id}/chat`, mo)).messages].map(texts);
  };
  expect(await seen()).toEqual([[], [], []]);
  await game.send(ada, { type: "resign" });
  expect(await seen()).toEqual([["play 17"], ["play 17"], ["play 17"]]);
});

test("a long chat comes in pages, and a closed report gives no more of it and keeps no text", async () => {
  const { api, mo, ada, troll, game, say, report, tables } = await startWithGame();
  for (const index of range(45)) await say(troll, `${index}`);
  const { id } = (await report(ada, troll, { game: game.id })).body;
  const [{ chat }] = await mo.reports();
  const earlier = () => api.as(mo, "GET", `moderation/reports/${id}/chat?cursor=${chat.cursor}`);
  expect([chat.messages.length, texts((await earlier()).body.messages)]).toEqual([40, range(5).map(String)]);

  await mo.act({ type: "close-report", report: id });
  expect([(await earlier()).code, await mo.reports(), await storedReports(tables)]).toEqual([
    "not-found",
    [],
    [],
  ]);
  expect((await mo.send({ type: "close-report", report: id })).code).toBe("already-done");
});

test("the queue comes in full pages, and shows a moderator no sign of the reports about them", async () => {
  const site = await startWithGame();
  const { api, mo, ada, troll, game, report } = site;
  const max = await Moderator.appoint(site, "Max");
  const aboutMo = [];
  for (const index of range(25)) {
    aboutMo.push((await report(ada, mo, { text: `${index}`, game: game.id })).body.id);
    await report(ada, troll, { text: `${index}` });
  }
  expect((await api.pages("moderation/reports", mo)).map(({ reports }) => reports.length)).toEqual([20, 5]);
  expect(texts(await mo.reports())).toEqual(range(25).map((index) => `${24 - index}`));
  expect(await Promise.all([mo, max].map((reader) => api.get("moderation/report-count", reader)))).toEqual([
    { count: 25 },
    { count: 50 },
  ]);
  expect([
    (await api.as(mo, "GET", `moderation/reports/${aboutMo[0]}/chat`)).code,
    (await mo.send({ type: "close-report", report: aboutMo[0] })).code,
  ]).toEqual(["not-found", "not-found"]);
  await max.act({ type: "close-report", report: aboutMo[0] });
  expect([(await mo.log(mo)).length, (await max.log(mo)).length, (await mo.log()).length]).toEqual([1, 2, 2]);
});

test("a double tap is one report, but the same words after it has been closed are a new one", async () => {
  const { mo, ada, troll, fan, report } = await startWithGame();
  const taps = await Promise.all(range(5).map(() => report(ada, troll)));
  const [{ id }, ...others] = await mo.reports();
  expect([taps.map(({ body }) => body), others]).toEqual([range(5).map(() => ({ id })), []]);
  await mo.act({ type: "close-report", report: id });
  for (const reporter of [ada, ada, fan]) await report(reporter, troll);
  expect((await mo.reports()).map(({ reporter }) => reporter.name)).toEqual(["Fan", "Ada"]);
});

test("a player may send 20 reports an hour, and a repeat is still answered after that", async () => {
  const { ada, troll, fan, api } = await startWithGame({
    limits: DEFAULT_LIMITS,
    now: () => 1_800_000_000_000,
  });
  const codes = [];
  for (const index of [...range(21), 0])
    codes.push((await sendReport(api, ada, troll, { text: `${index}` })).code);
  expect(codes.slice(19)).toEqual(["accepted", "rate-limited", "accepted"]);
  expect((await sendReport(api, fan, troll)).status).toBe(201);
});

test("a report that names nothing real, or the wrong author, is refused", async () => {
  const { mo, ada, troll, game, say, report } = await startWithGame();
  const [own, theirs] = [await say(ada, "hello"), await say(troll, "rude")];
  for (const [fields, code] of [
    [{ player: ada.id }, "bad-request"],
    [{ text: " " }, "bad-request"],
    [{ text: "\u001b[2J" }, "bad-request"],
    [{ player: "nobody" }, "not-found"],
    [{ game: troll.id }, "not-found"],
    [{ game: "reports" }, "not-found"],
    [{ game: game.id, message: own }, "not-found"],
    [{ message: theirs }, "not-found"],
  ])
    expect((await report(ada, troll, fields)).code, JSON.stringify(fields)).toBe(code);
  expect(await mo.reports()).toEqual([]);
});

test("a report is in its reporter's download and goes with their erasure, and the reported player learns of neither", async () => {
  const { api, mo, ada, troll, fan, game, say, report, settled, tables } = await startWithGame();
  await say(ada, "to be erased");
  await report(ada, troll, { text: "From Ada" });
  await report(troll, ada, { game: game.id });
  const { id } = (await report(fan, troll, { text: "From Fan" })).body;
  await mo.act({ type: "close-report", report: id, reason: "Fan was right" });
  await mo.act({ type: "mute", player: troll.id, minutes: 1, reason: "Spam" });
  await settled();
  const { sections } = await api.get("me/data", troll);
  expect((await api.get("me/data", ada)).sections.reports.items).toMatchObject([
    { player: troll.id, text: "From Ada" },
  ]);
  expect(sections.moderation.items).toMatchObject([{ type: "muted", reason: "Spam" }]);
  expect(JSON.stringify(sections)).not.toMatch(new RegExp(`From Ada|Fan|${fan.id}|${mo.id}`));

  await api.as(ada, "POST", "me/erase");
  expect(await mo.reports()).toMatchObject([{ player: ada.id, chat: { messages: [] } }]);
  await settled();
  expect(await storedReports(tables)).toMatchObject([{ player: troll.id }]);
});
