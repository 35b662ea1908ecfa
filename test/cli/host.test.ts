import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Championship, seatAll } from "../support/championship.ts";
import { expectOneLine, run, serve } from "../support/command.ts";
import { HOSTS_WITH_COMMANDS } from "../support/hosts.ts";
import { useAssembly } from "../support/rehearsal.ts";
import { scratchFolder, startSite } from "../support/site.ts";
import { join } from "node:path";

const assembly = useAssembly();

describe.each(Object.keys(HOSTS_WITH_COMMANDS))("on %s", (host) => {
  test("the host removes a message, bans a player, issues a recovery link and rebuilds the views", async () => {
    const { api, url, hexroom, settled } = await HOSTS_WITH_COMMANDS[host](assembly);
    const people = await api.players("Ada", "Troll");
    const [ada, troll] = people;
    const game = await api.game({ people, rated: true });
    for (const [player, text] of [
      [ada, "hello"],
      [troll, "rude"],
      [troll, "ruder"],
    ])
      await game.say(player, text);
    await game.send(troll, { type: "resign" });
    await api.game({ people: [troll], seated: 1, listed: true });
    await settled();

    const lines = (await hexroom("chat", `${url}/game/${game.id}?move=2`)).stdout.trim().split("\n");
    expect(lines[1]).toMatch(new RegExp(`player ${troll.id}  "Troll": "rude"$`));
    expect((await hexroom("remove-message", game.id, lines[1].split(" ")[0])).status).toBe(0);
    expect(await game.chat(ada)).toEqual(["Ada: hello", "Troll: ruder"]);

    expect((await hexroom("ban", troll.id)).stdout).toContain("is banned");
    expect([
      await game.chat(ada),
      (await game.say(troll, "more")).code,
      (await api.get("lobby")).games,
    ]).toEqual([["Ada: hello"], "banned", []]);
    expect((await game.state()).seats.map(({ name }) => name)).toEqual(["Ada", "Anonymous"]);
    await hexroom("ban", "--lift", troll.id);
    expect((await game.say(troll, "sorry")).status).toBe(201);

    const link = new URL((await hexroom("recovery-link", `${url}/player/${ada.id}`)).stdout);
    const { body } = await api.call("POST", "/api/recoveries", { body: { code: link.hash.slice(1) } });
    expect([link.origin + link.pathname, body.player.id]).toEqual([`${url}/recover`, ada.id]);

    const rebuilt = await hexroom("rebuild-views");
    expect(rebuilt).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("2 games, 0 championships and 2 players"),
    });
    expect(rebuilt.stderr).toMatch(/Rebuilding: \[#+\] 6 of 6/);
    // On AWS the lists may show the player as banned for a few more seconds.
    await expect
      .poll(async () => (await api.get("leaderboards/tantrix")).players)
      .toMatchObject([{ rating: 1605 }, { rating: 1395 }]);
  });
});

test("a ban on a stopped site holds when it starts, and a wrong id gets one line", async () => {
  const data = scratchFolder();
  const hexroom = (...args) => run([...args, "--data", data]);
  expectOneLine(await hexroom("rebuild-views"), "is not a data folder");
  const first = await startSite({ data });
  const game = await first.api.game();
  const { player, command } = await game.next();
  await first.close();
  await hexroom("ban", player.id);
  expectOneLine(await hexroom("ban", "Seat 0"), 'There is no player "Seat 0"');
  expectOneLine(await hexroom("chat", player.id), "There is no game");
  expectOneLine(await hexroom("remove-message", game.id, "p1"), 'no message "p1"');
  expectOneLine(await hexroom("recovery-link", player.id), "--site");
  const settings = join(scratchFolder(), "hexroom.toml");
  writeFileSync(settings, '[server]\nurl = "https://play.example.org"');
  const other = game.players.find(({ id }) => id !== player.id);
  expect((await hexroom("recovery-link", other.id, "--settings", settings)).stdout).toMatch(
    /^https:\/\/play\.example\.org\/recover#/,
  );

  const second = await startSite({ data });
  game.api = second.api;
  await second.settled();
  expect([
    (await game.send(player, command)).code,
    (await second.api.get("players?name=seat")).players.length,
  ]).toEqual(["banned", 1]);
});

test.each(["running", "stopped"])(
  "a backup brings ratings, championships and chat to a %s site, as they were",
  async (state) => {
    const [from, to] = [scratchFolder(), scratchFolder()];
    const file = join(scratchFolder(), "backup.jsonl");
    const old = await startSite({ data: from });
    const people = await old.api.players("Ada", "Bo", "Cy");
    const cup = await Championship.open(old.api, people, { rated: true });
    const games = await cup.start();
    for (const game of games.slice(1)) {
      await old.settled();
      await (await seatAll(game)).send(game.players[1], { type: "resign" });
      await game.say(game.players[0], "well played");
    }
    await old.settled();
    const paths = [
      "games",
      "leaderboards/tantrix",
      `players/${people[0].id}`,
      "players?name=a",
      `championships/${cup.id}`,
      `games/${games[1].id}/events`,
      `games/${games[1].id}/chat`,
    ];
    const lists = (api) =>
      Promise.all(paths.map(async (path) => ({ ...(await api.get(path, games[1].players[0])), now: 0 })));

    expect((await run(["backup", file, "--data", from])).stdout).toContain("3 games and 3 players");
    const running = state === "running" ? await serve(to) : undefined;
    expect((await run(["restore", file, "--data", to])).status).toBe(0);
    const { api } = running ?? (await serve(to));
    await expect.poll(() => lists(api)).toEqual(await lists(old.api));
  },
);
