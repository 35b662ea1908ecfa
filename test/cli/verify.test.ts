import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { printRecord } from "../../engine/record/print.ts";
import { expectOneLine, hexroom, run } from "../support/command.ts";
import { TestGame } from "../support/random-games.ts";
import { duelTable, recordAt } from "../support/records.ts";
import { scratchFolder, startSite } from "../support/site.ts";

test.each(["tantrix", "hextri"])(
  "the site's record of a game of %s verifies as the game ended",
  async (kind) => {
    const { url, api } = await startSite();
    const game = await (await api.game({ game: kind })).play(30);
    const file = join(scratchFolder(), "game.txt");
    const verified = async () => {
      writeFileSync(file, await (await fetch(`${url}/api/games/${game.id}/record`)).text());
      const { status, stdout } = await run(["verify", file]);
      return { status, ...JSON.parse(stdout) };
    };
    expect(await verified()).toMatchObject({ status: 0, moves: 30, winners: null, fair: null });
    await game.send(game.players[0], { type: "resign" });
    const { position, scores, winners } = await game.state();
    expect(await verified()).toEqual({
      status: 0,
      game: kind,
      moves: 30,
      position,
      scores,
      winners,
      fair: true,
    });
  },
);

test("each game of a file gets a line, and an altered roll fails the command", () => {
  const duel = duelTable({ seed: 3 });
  const roll = duel.events.find(({ chance }) => chance !== undefined).chance;
  const altered = printRecord(recordAt(duel)).replace(/=\d[^]*/, `=${(roll + 1) % 4}`);
  const text = `${printRecord(recordAt(new TestGame().play()))}\n${altered}`;
  const { status, stdout, stderr } = hexroom(["verify", "-"], Buffer.from(`\ufeff${text}`, "utf16le"));
  expect([
    status,
    ...stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).fair),
  ]).toEqual([1, true, false]);
  expect(stderr).toMatch(new RegExp(`Game 2: .* after move \\d+, where the secret gives ${roll}\\.`));
});

test("a broken rule, an endless file and a missing file each give a one-line error", () => {
  const text = printRecord(recordAt(new TestGame().play(1))).replace("@0,0", "@0,1");
  expectOneLine(hexroom(["verify", "-"], text), "The first tile goes on 0,0. (first-tile-off-centre)");
  expectOneLine(hexroom(["verify", "-"], Buffer.alloc(2 ** 24, "(")), "1 MB at most");
  expectOneLine(hexroom(["verify", join(scratchFolder(), "none")]), "no such file");
});
