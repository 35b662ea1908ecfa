// `hexroom restore` and `rebuild-views` on sites of two sizes, whose games are all whole rated games of Tantrix.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openDataFolder } from "../../../infra/local/data-folder/data-folder.ts";
import { HEXROOM } from "../../support/command.ts";
import { row } from "../table.ts";
import { withFolder, withServer } from "./server.ts";
import { storeGames } from "./stored-games.ts";

const SIZES = [2400, 24_000];

const PRINT_CPU_TIME = `process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  console.log((user + system) / 1e6);
})`;

/** Runs a command, and returns its CPU time in seconds. */
function cpuSecondsOf(...args) {
  const preload = `data:text/javascript,${encodeURIComponent(PRINT_CPU_TIME)}`;
  const output = execFileSync(process.execPath, ["--import", preload, HEXROOM, ...args], { stdio: "pipe" });
  return Number(String(output).trim().split("\n").at(-1));
}

/** The CPU time of a server from its start until its change feed is empty, and so its lists are made. */
const cpuSecondsOfFirstStart = (data) =>
  withServer(async (server) => {
    const { database } = await openDataFolder(data, "command");
    while (database.get("SELECT 1 FROM outbox")) await sleep(250);
    database.close();
    return (await server.cpuMs()) / 1000;
  }, data);

export async function restore() {
  for (const games of SIZES) {
    await withFolder(async (folder) => {
      const [original, file, data] = ["original", "backup.jsonl", "restored"].map((name) =>
        join(folder, name),
      );
      const report = (name, seconds) => row(`${games} games: ${name}, CPU time`, `${seconds.toFixed(1)} s`);
      await storeGames(original, games);
      report("backup", cpuSecondsOf("backup", file, "--data", original));
      report("restore", cpuSecondsOf("restore", file, "--data", data));
      report("making the lists at the next start", await cpuSecondsOfFirstStart(data));
      report("rebuild-views", cpuSecondsOf("rebuild-views", "--data", data));
    });
  }
}
