// Level 5 against level 5 of the last release, at equal time.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { describeTimes, moveTimesOf } from "../../cli/arena/move-times.ts";
import { playMatch } from "../../cli/arena/play-match.ts";
import { describeCounts, scoreOf, withInterval } from "../../cli/arena/score.ts";
import { GAMES } from "../../engine/games.ts";
import { ROOT } from "../../scripts/ready.mjs";
import { arenaGames } from "./bots.ts";
import { row } from "./table.ts";

const RELEASE_COMMIT = "c6eacde";
const TIMES_MS = [50, 500];

/** It is outside the checkout, so that the release cannot load any of today's packages. */
const RELEASE_FOLDER = join(homedir(), ".cache", "hexroom", RELEASE_COMMIT);

/** The folder appears only when it is complete. */
function unpack(folder) {
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  try {
    execFileSync(
      "git",
      ["archive", "--prefix=source/", "--output", join(scratch, "source.tar"), RELEASE_COMMIT],
      {
        cwd: ROOT,
      },
    );
    execFileSync("tar", ["-xf", "source.tar"], { cwd: scratch });
    renameSync(join(scratch, "source"), folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Returns the path of the release's command, ready to run. */
function prepare(folder) {
  const command = join(folder, "cli/hexroom.mjs");
  if (!existsSync(command)) unpack(folder);
  // Any call installs and builds whatever is missing.
  execFileSync(process.execPath, [command, "--version"], { stdio: ["ignore", "ignore", "inherit"] });
  return command;
}

export async function release({
  folder = RELEASE_FOLDER,
  games = "400",
  seed = "1",
  players = "2",
  ...flags
}) {
  const command = prepare(resolve(folder));
  const threads = flags.threads && Number(flags.threads);
  for (const game of flags.game ? [flags.game] : GAMES.map((rules) => rules.game)) {
    for (const ms of flags.ms ? [Number(flags.ms)] : TIMES_MS) {
      const contenders = [
        5,
        { name: RELEASE_COMMIT, file: process.execPath, args: [command, "best", "--ms", String(ms)] },
      ];
      const title = `${game}: level 5 against ${RELEASE_COMMIT}, ${ms} ms`;
      const terms = { players: Number(players), ms, seed: Number(seed) };
      const schedule = arenaGames(game, contenders, players * Math.ceil(games / players), terms);
      const results = await playMatch(title, schedule, { threads });
      const score = scoreOf(results);
      row(title, `${withInterval(score.points)}: ${describeCounts(score)}`);
      for (const times of moveTimesOf(contenders, results, ms)) {
        row(`  Time of ${times.contender}`, describeTimes(times, ms));
      }
    }
  }
}
