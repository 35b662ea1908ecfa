import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exerciseOf } from "../../engine/tactics/tactic.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { clearlyBestMove } from "../../scripts/tactics/best-move.ts";
import { SETTINGS } from "../../scripts/tactics/settings.ts";
import { TestGame } from "../support/random-games.ts";
import { ROOT, scratchFolder } from "../support/site.ts";

test("the first tile of a game is no tactic", () => {
  expect(clearlyBestMove(new TestGame().position, SETTINGS.tantrix, 1)).toBeUndefined();
});

test("the command mines the same tactic with one thread as with two", { timeout: 120_000 }, () => {
  const [alone, together] = ["1", "2"].map((threads) => {
    const out = join(scratchFolder(), "tactics.json");
    const flags = ["--count", "1", "--threads", threads, "--out", out];
    execFileSync(process.execPath, ["--import", "tsx", "scripts/tactics/main.ts", "tantrix", ...flags], {
      cwd: ROOT,
    });
    return JSON.parse(readFileSync(out, "utf8"));
  });
  expect([alone.length, together]).toEqual([1, alone]);
  const { position, solution } = exerciseOf(tantrix, alone[0]);
  expect(tantrix.legalMoves(position).map(tantrix.formatMove)).toContain(solution[0]);
});
