import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { readContender } from "../../cli/arena/contender.ts";
import { describeTimes, moveTimesOf, overrunWarning } from "../../cli/arena/move-times.ts";
import { inspect } from "../../engine/inspect.ts";
import { arena, arenaJson, nodeProgram, processesIn, testProgram } from "../support/arena.ts";
import { expectOneLine, HEXROOM } from "../support/command.ts";
import { ROOT, scratchFolder } from "../support/site.ts";

const EXAMPLE = join(ROOT, "examples/arena-bot.mjs");

const positionsIn = (folder) =>
  processesIn(folder).flatMap(({ lines }) => lines.map((line) => JSON.parse(line).position));

describe("a contender that is a program", () => {
  test.each(["tantrix", "hextri"])("the example plays %s against `hexroom best`", (game) => {
    const contenders = [nodeProgram(EXAMPLE), nodeProgram(HEXROOM, "best", "--level", "2")];
    const { games, times } = arenaJson(game, ...contenders);
    expect(games).toBe(2);
    expect(times.map(({ contender }) => contender)).toEqual(contenders);
  });

  test.each([
    ["run:  node  bot.mjs --ms 50 ", ["node", "bot.mjs", "--ms", "50"]],
    [
      String.raw`run:"C:\Program Files\bot.exe" C:\nets\ ''`,
      [String.raw`C:\Program Files\bot.exe`, "C:\\nets\\", ""],
    ],
    [String.raw`run:py '\\host\my bots\bot.py'`, ["py", String.raw`\\host\my bots\bot.py`]],
    [`run:bot --net="Ann's net" '{"a": 1}'`, ["bot", "--net=Ann's net", '{"a": 1}']],
    ["run:bot $HOME *.net; %PATH%", ["bot", "$HOME", "*.net;", "%PATH%"]],
  ])("%s is split at the spaces outside quotes", (text, [file, ...args]) => {
    expect(readContender("tantrix", text)).toEqual({ name: text, file, args });
  });

  test("its path may have spaces, quotes and the characters of a shell", () => {
    const folder = join(scratchFolder(), "Ann's bots & $more");
    mkdirSync(folder);
    writeFileSync(join(folder, "my bot.mjs"), `import ${JSON.stringify(pathToFileURL(EXAMPLE))};`);
    expect(arenaJson("tantrix", "1", nodeProgram(join(folder, "my bot.mjs"))).games).toBe(2);
  });

  test.each([
    [
      "node",
      'is no player of tantrix. Choose from 1, 2, 3, 4, 5, greedy, monte-carlo. A program is written as "run:',
    ],
    ["run: ", "run: needs a command"],
    ["run:node Ann's/bot.mjs", "has a quote that is not closed"],
  ])("%s is refused, and nothing runs", (contender, cause) => {
    expectOneLine(arena("tantrix", contender, "1"), cause);
  });

  test("each thread has one process for each contender, which gets nothing but positions", () => {
    const folders = [scratchFolder(), scratchFolder()];
    arenaJson(
      "tantrix",
      ...folders.map((folder) => testProgram("plain", folder)),
      "--games",
      "6",
      "--threads",
      "2",
    );
    expect(folders.map((folder) => processesIn(folder).length)).toEqual([2, 2]);
    const lines = folders.flatMap(processesIn).flatMap((each) => each.lines);
    expect(lines).toHaveLength(6 * 56);
    for (const line of lines.map((text) => JSON.parse(text))) {
      expect(line).toEqual({ position: inspect(line).value.position });
      expect(Object.keys(line.position).toSorted()).toEqual([
        "board",
        "colours",
        "freeMoveMade",
        "game",
        "hands",
        "toMove",
      ]);
    }
  });

  test("it may print CRLF, a byte-order mark, blank lines, UTF-16, and a summary after the match", () => {
    const [plain, ...others] = ["plain", "windows", "utf16", "summary"].map((behaviour) => ({
      ...arenaJson("hextri", testProgram(behaviour), "1"),
      times: undefined,
    }));
    expect(others).toEqual([plain, plain, plain]);
  });
});

describe("fairness", () => {
  test.each(["tantrix", "hextri"])(
    "a deterministic program takes exactly half against itself in %s",
    (game) => {
      const { points } = arenaJson(game, testProgram("plain"), testProgram("plain"), "--games", "6");
      expect(points.share).toBe(0.5);
    },
  );

  test("HEX-TRI's first field varies from deal to deal, though the program always plays alike", () => {
    const folder = scratchFolder();
    arenaJson("hextri", testProgram("plain", folder), testProgram("plain", folder), "--games", "24");
    const firstFields = positionsIn(folder)
      .filter(({ sides }) => sides.some(({ leader }) => leader === null))
      .map(({ sides }) => sides.find(({ leader }) => leader !== null).leader);
    expect(firstFields).toHaveLength(24);
    // Left to itself, it would have one field for each of the three openings.
    expect(new Set(firstFields).size).toBeGreaterThan(6);
  });

  test("parts of a match with different seeds have different deals", () => {
    const folder = scratchFolder();
    for (const seed of ["1", "2"])
      arenaJson("tantrix", testProgram("plain", folder), "1", "--games", "4", "--seed", seed);
    const deals = positionsIn(folder).filter(({ board }) => board.length === 0);
    expect(new Set(deals.map(({ hands }) => hands.join())).size).toBe(4);
  });

  test("built-in contenders print the same with any number of threads, and no times", () => {
    const [one, three] = ["1", "3"].map(
      (threads) => arena("hextri", "2", "1", "--games", "6", "--threads", threads).stdout,
    );
    expect(three).toBe(one);
    expect(one).toContain("6 games");
    expect(one).not.toContain("Time of");
  });
});

describe("times", () => {
  test("with --ms each contender's are printed, and a program that overran is named", () => {
    const slow = testProgram("slow");
    const { status, stdout, stderr } = arena("tantrix", "1", slow, "--ms", "1");
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Time of level 1: mean [\d.]+ ms, longest [\d.]+ ms, \d+ moves/m);
    expect(stdout).toMatch(/"slow": mean [\d.]+ ms, longest [\d.]+ ms, (\d+) moves, \1 of them over 21 ms$/m);
    expect(stderr).toContain(`hexroom: ${slow} overran --ms 1`);
    expect(stderr).not.toContain("level 1 overran");
  });

  test("every move is timed but a program's first, which includes its start", () => {
    const { times } = arenaJson("tantrix", "greedy", testProgram("plain"), "--ms", "60000");
    const timed = {
      moves: expect.any(Number),
      meanMs: expect.any(Number),
      longestMs: expect.any(Number),
      overruns: 0,
    };
    expect(times).toEqual([
      { contender: "greedy", ...timed },
      { contender: testProgram("plain"), ...timed },
    ]);
    expect(times[0].moves + times[1].moves).toBe(2 * 56 - 1);
  });

  test("the mean and the longest are over the moves of all games", () => {
    const [first, second] = moveTimesOf(
      [5, "greedy"],
      [{ msByContender: [[10, 80], []] }, { msByContender: [[90], []] }],
      50,
    );
    expect(first).toEqual({ contender: "level 5", moves: 3, meanMs: 60, longestMs: 90, overruns: 1 });
    expect(describeTimes(first, 50)).toBe("mean 60.0 ms, longest 90.0 ms, 3 moves, 1 of them over 80 ms");
    expect(describeTimes(second, 50)).toBe("mean 0.0 ms, longest 0.0 ms, 0 moves");
  });

  test.each([
    [5, 100, false],
    [6, 100, true],
    [1, 5000, true],
  ])("%i moves in 100 of %i ms, where 50 are allowed, give a warning: %s", (count, ms, warns) => {
    const [times] = moveTimesOf([5], [{ msByContender: [Array(100).fill(50).fill(ms, 0, count)] }], 50);
    expect(overrunWarning(times, 50) !== undefined).toBe(warns);
  });
});
