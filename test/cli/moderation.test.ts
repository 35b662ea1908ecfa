import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MODERATION_STREAM } from "../../functions/moderation/stream.ts";
import { expectOneLine, run } from "../support/command.ts";
import { FakeAccount } from "../support/fake-account.ts";
import { openListed } from "../support/listed-championships.ts";
import { asHost, Moderator, sendReport } from "../support/moderation.ts";
import { startRehearsal, useAssembly } from "../support/rehearsal.ts";
import { HOSTS_WITH_COMMANDS } from "../support/hosts.ts";
import { scratchFolder, startSite } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";

const assembly = useAssembly();

async function printedBy(command) {
  const { status, stdout, stderr } = await command;
  expect(status, stderr).toBe(0);
  return stdout;
}

describe.each(Object.keys(HOSTS_WITH_COMMANDS))("on %s", (host) => {
  test("the host appoints a moderator, works through a report, and is in the same log", async () => {
    const { api, url, hexroom, settled, recordAppend } = await HOSTS_WITH_COMMANDS[host](assembly);
    const printed = (...args) => printedBy(hexroom(...args));
    const [ada, troll, player] = await api.players("Ada", "Troll", "Mo");
    const mo = new Moderator(api, player);
    const game = await (await api.game({ people: [ada, troll], rated: true })).firstTurns();
    await game.say(troll, "in private");
    await game.send(ada, { type: "resign" });
    const message = (await api.as(troll, "POST", "lobby/chat", { text: "rude" })).body.message.id;
    await sendReport(api, ada, troll, { game: game.id });
    const { id } = (await sendReport(api, ada, troll, { message, text: "One\nq0 forged \u202eline" })).body;
    const lobby = await api.topicSocket({ topic: "lobby", social: true });

    expect(await printed("moderator", `${url}/player/${mo.id}`)).toContain("is now a moderator");
    expect(await printed("moderator")).toBe(`player ${mo.id} "Mo"\n`);
    const reports = await printed("reports");
    expect(reports).toMatch(new RegExp(String.raw`^${id} .* "One\\nq0 forged \\u202eline"$`, "m"));
    expect(reports).toMatch(new RegExp(`^  > ${message} .* "Troll": "rude"$`, "m"));
    expect(reports).toContain('"Troll": "in private"');
    expect(reports).not.toContain("erased");
    expect(await printed("chat", "lobby")).toContain(message);

    await printed("remove-message", "lobby", message, "--reason", "Rude");
    recordAppend?.(MODERATION_STREAM);
    expect(await lobby.take("chat-removed")).toMatchObject({ id: message });
    await printed("reset-name", troll.id, "--reason", "Offensive");
    await printed("mute", troll.id, "--for", "2h", "--reason", "Spam");
    const { mutedUntil, ...account } = await api.get("me", troll);
    expect(account).toMatchObject({ muteReason: "Spam", nameReset: { reason: "Offensive" } });
    expect(Math.round((mutedUntil - Date.now()) / 3_600_000)).toBe(2);
    await printed("void-ratings", troll.id);
    recordAppend?.("ratings#tantrix");
    await settled();
    await expect.poll(async () => (await api.get("leaderboards/tantrix")).players).toEqual([]);
    await printed("close-report", id, "--reason", "Dealt with");
    expect(await mo.reports()).toMatchObject([{ game: game.id }]);
    await mo.act({ type: "unmute", player: troll.id, reason: "Said sorry" });

    const [status, ...lines] = (await printed("moderation-log", troll.id)).trim().split("\n");
    expect([status, lines.length]).toEqual([`player ${troll.id} "Anonymous"`, 6]);
    expect(lines[0]).toMatch(/unmuted {2}by "Mo" #\w{4}: "Said sorry"$/);
    expect(lines[5]).toMatch(/message-removed \w+ in lobby {2}by the host: "Rude"$/);
    await printed("moderator", mo.id, "--remove");
    expect((await api.as(mo, "GET", "moderation/log")).status).toBe(403);
  });

  test("the host reads a report on a championship, hides it and shows it again", async () => {
    const { api, url, hexroom, settled, recordAppend } = await HOSTS_WITH_COMMANDS[host](assembly);
    const printed = (...args) => printedBy(hexroom(...args));
    const [troll, ada] = await api.players("Troll", "Ada");
    const cup = await openListed(api, [troll], { name: "Cheap pills", description: "Buy\nnow" });
    await sendReport(api, ada, troll, { championship: cup.id });
    async function untilListed(count) {
      recordAppend?.(`championship#${cup.id}`);
      await settled();
      const listed = async () => (await api.get("championships", ada)).championships;
      await expect.poll(listed, { timeout: 10_000 }).toHaveLength(count);
    }
    await untilListed(1);

    const hide = ["hide-championship", `${url}/championship/${cup.id}`];
    expect(await printed(...hide, "--reason", "Spam")).toContain("its texts are hidden");
    expect((await cup.page()).isHidden).toBe(true);
    await untilListed(0);
    expect(await printed(...hide)).toContain("Nothing has changed");
    const reports = await printed("reports");
    expect(reports).toContain(`Championship ${cup.id} "Cheap pills", hidden`);
    expect(reports).toContain(String.raw`description by player ${troll.id} "Troll": "Buy\nnow"`);
    expect(reports).toContain(`championship-hidden ${cup.id}  by the host: "Spam"`);
    await printed("hide-championship", cup.id, "--lift");
    await untilListed(1);
    expectOneLine(await hexroom("hide-championship", "nothing"), 'There is no championship "nothing"');
  });
});

test("a ban and its lifting need only the Players table, and say that they are then not in the log", async () => {
  const [site, account] = [await startRehearsal(assembly()), await FakeAccount.start()];
  account.dynamoEndpoint = site.dynamoEndpoint;
  const [mo, troll] = [await Moderator.appoint(site), await site.api.player("Troll")];
  const flagFor = (table) => [
    "--table",
    `${table}=${
      assembly()
        .all("AWS::DynamoDB::Table")
        .find(({ id }) => id.includes(table)).name
    }`,
  ];
  const ban = (...flags) => account.hexroom(["ban", troll.id, ...flagFor("Players"), ...flags]);
  const code = async () => (await site.api.as(troll, "GET", "me")).code;

  expect(await ban()).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("not in the moderation log"),
  });
  expect([await code(), await mo.log(troll)]).toEqual(["banned", []]);
  await printedBy(ban(...flagFor("Events")));
  await printedBy(ban("--lift"));
  await mo.act({ type: "mute", player: troll.id, minutes: 1 });
  expect([await code(), (await mo.log(troll)).length]).toEqual(["accepted", 2]);
  expectOneLine(await ban("--void-ratings"), "--table Events=NAME");
});

test("the list of reports says that a player has erased their chat, and that the message is gone", async () => {
  const data = scratchFolder();
  const { api } = await startSite({ data });
  const [ada, troll] = await api.players("Ada", "Troll");
  const message = (await api.as(troll, "POST", "lobby/chat", { text: "rude" })).body.message.id;
  await sendReport(api, ada, troll, { message });
  await api.as(troll, "POST", "me/erase");
  const printed = await printedBy(run(["reports", "--data", data]));
  expect(printed.trim().split("\n").slice(-2)).toEqual([
    "  The player has erased their name and chat since this report.",
    "  The reported message has been removed or erased.",
  ]);
});

test("a wrong argument gets one line, and an action that is already done is no failure", async () => {
  const data = scratchFolder();
  const { id } = await (await startSite({ data })).api.player();
  const hexroom = (...args) => run([...args, "--data", data]);
  expect(await printedBy(hexroom("ban", id, "--lift"))).toContain("not banned");
  for (const [args, cause] of [
    [["mute", id, "--for", "2 years"], "like 30m, 12h or 7d, and at most 365d"],
    [["ban", id, "--reason", "two\tcolumns"], "one line"],
    [["moderator", "--remove"], "needs a player"],
    [["close-report", "q1"], 'no open report "q1"'],
  ])
    expectOneLine(await hexroom(...args), cause);
});

describe("a restore", () => {
  async function startWithBackup() {
    const [data, file] = [scratchFolder(), join(scratchFolder(), "backup.jsonl")];
    const site = await startSite({ data });
    const [mo, [ada, troll]] = [await Moderator.appoint(site), await site.api.players("Ada", "Troll")];
    const report = (await sendReport(site.api, ada, troll)).body.id;
    for (const type of ["reset-name", "ban"]) await mo.act({ type, player: troll.id });
    await printedBy(run(["backup", file, "--data", data]));
    const restoreTo = (folder) => printedBy(run(["restore", file, "--data", folder]));
    return { ...site, data, mo, troll, report, restoreTo };
  }

  test("undoes no later action, and brings back no closed report", async () => {
    const { api, data, mo, troll, report, restoreTo, settled, tables } = await startWithBackup();
    await mo.act({ type: "lift-ban", player: troll.id });
    await mo.act({ type: "close-report", report });
    await api.as(troll, "PUT", "me/name", { name: "Tom" });
    const log = await mo.log();
    await restoreTo(data);
    await settled();
    expect([(await api.get("me", troll)).player.name, await mo.log(), await rowsOf(tables, "Chat")]).toEqual([
      "Tom",
      log,
      [],
    ]);
  });

  test("adds the backup's log to one that the site has begun, once, and new actions hold", async () => {
    const old = await startWithBackup();
    const data = scratchFolder();
    const site = await startSite({ data, now: () => Date.now() - 3_600_000 });
    const max = await Moderator.appoint(site, "Max");
    for (const _ of ["once", "again"]) await old.restoreTo(data);
    await site.settled();
    const types = (await max.log()).map(({ event }) => event.type);
    expect(types).toEqual(["banned", "name-reset", "appointed", "appointed"]);
    expect(await max.reports()).toMatchObject([{ id: old.report, reported: { banned: true } }]);
    await new Moderator(site.api, old.mo).act({ type: "lift-ban", player: old.troll.id });
    await asHost(site, { type: "mute", player: old.troll.id, minutes: 5 });
    expect(await site.api.get("me", old.troll)).toHaveProperty("mutedUntil");
  });
});
