import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { proportionOf } from "../../cli/arena/score.ts";
import { think } from "../../engine/bots/think.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { expectOneLine, hexroom, serve } from "../support/command.ts";
import { duel } from "../support/duels.ts";
import { jsonLines } from "../support/fixtures.ts";
import { randomPositions } from "../support/random-games.ts";
import { ROOT, scratchFolder, startSite } from "../support/site.ts";

const positions = randomPositions(1, 2);
const best = (flags, ...questions) =>
  jsonLines(
    hexroom(["best", ...flags], questions.map((question) => JSON.stringify(question)).join("\n")).stdout,
  );

test("best answers each line, says what is exact, and goes on after an error", () => {
  const last = tantrix.formatMove(positions[53].board.at(-1));
  const answers = best(
    [],
    { position: positions[52], moves: [last] },
    { position: positions[56] },
    { position: positions[3], moves: ["1@9,9/0"] },
    { position: duel(["H19 H5 H6 T30", "T19"], { mana: { H5: 1 } }) },
  );
  expect(answers).toEqual([
    {
      move: expect.any(String),
      exact: true,
      margin: think({ position: positions[53], level: 5, seed: 9 }).margin,
    },
    { error: { code: "game-over", line: 2, message: expect.any(String) } },
    { error: expect.objectContaining({ line: 3 }) },
    { move: "T30-H10/H5", exact: false },
  ]);
});

test("best follows its level, seed and nodes, and takes a time", () => {
  const questions = positions.slice(1, 9).map((position) => ({ position }));
  expect(best(["--level", "4", "--seed", "5", "--nodes", "3000"], ...questions)).toEqual(
    questions.map(({ position }) => think({ position, level: 4, seed: 5, nodes: 3000 })),
  );
  const [{ move }] = best(["--ms", "1"], questions[0]);
  expect(tantrix.check(positions[1], tantrix.parseMove(move))).toBeUndefined();
});

test("the arena prints a score with its interval, the same in every run", () => {
  const flags = ["arena", "hextri", "2", "greedy", "--games", "11"];
  const { stdout, stderr } = hexroom(flags);
  const score = JSON.parse(hexroom([...flags, "--json"]).stdout);
  expect(stderr).toContain("[########################] 12 of 12");
  expect(stdout).toContain(
    `level 2 against greedy, 12 games: ${score.won} won, ${score.drawn} drawn, ${score.lost} lost`,
  );
  expect(stdout).toMatch(/95% interval: [\d.]+% \([\d.]+% to [\d.]+%\)/);
  expect(score.points.share).toBeCloseTo((score.won + score.drawn / 2) / 12);
  expect(score.openings).toMatchObject({ rim: { games: 4 }, one: { games: 4 }, two: { games: 4 } });
});

test("the interval is Wilson's", () => {
  const { low, high } = proportionOf([...Array(8).fill(1), 0, 0]);
  expect([low, high].map((share) => share.toFixed(3))).toEqual(["0.490", "0.943"]);
  expect(proportionOf(Array(200).fill(1)).low).toBeCloseTo(0.981, 3);
});

test.each([
  ["best --level 6", "from 1 to 5"],
  ["best --ms 0", "from 1 to"],
  ["arena go 1 2", 'expected "tantrix" or "hextri"'],
  ["arena hextri 5 monte-carlo", "Choose from 1, 2, 3, 4, 5, greedy, raider."],
  ["arena tantrix 1 2 --players 5", "expected one of 2, 3, 4"],
  ["arena hextri 1 2 --options {", "--options"],
])("%s is refused in one line", (command, cause) => {
  expectOneLine(hexroom(command.split(" "), ""), cause);
});

test("the example bot takes a seat and plays a game to its end", async () => {
  const { api, url } = await startSite();
  const game = await api.game({ seated: 1 });
  const example = promisify(execFile)(process.execPath, [
    join(ROOT, "examples/bot.mjs"),
    `${url}/game/${game.id}`,
  ]);
  onTestFinished(() => void example.child.kill());
  const playOrWait = async () => {
    while ((await game.state()).position?.toMove === 0) await game.play(1);
    return (await game.state()).status;
  };
  await expect.poll(playOrWait, { timeout: 100_000 }).toBe("over");
  expect((await example).stdout).toContain(`Scores: ${(await game.state()).scores.join(", ")}.`);
});

test("a bot whose server is killed at its turn moves after the restart", async () => {
  const data = scratchFolder();
  const first = await serve(data);
  const game = await first.api.game({ game: "hextri", seated: 1, bots: [5] });
  while ((await game.state()).position.toMove === 0) await game.play(1);
  await first.kill();
  await serve(data, first.port);
  await expect.poll(async () => (await game.state()).position.toMove).toBe(0);
});
