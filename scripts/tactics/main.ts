// `npm run tactics -- GAME` mines a game's tactics from games between bots.
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Argument, program } from "commander";
import { range } from "../../engine/lists.ts";
import type { Tactic } from "../../engine/tactics/tactic.ts";
import { positiveInteger, startThreads } from "../threads.ts";
import type { MiningJob } from "./mine.ts";
import { SETTINGS, type MinedGame } from "./settings.ts";

/** The file is written after each batch of games. */
const GAMES_PER_THREAD = 10;

interface MiningOptions {
  readonly count?: number;
  readonly seed: number;
  readonly threads: number;
  readonly out?: string;
}

/** One line for each tactic. */
const format = (tactics: readonly Tactic[]): string =>
  `[\n${tactics.map((tactic) => JSON.stringify(tactic)).join(",\n")}\n]\n`;

async function run(
  game: MinedGame,
  { count = SETTINGS[game].count, seed, threads, out }: MiningOptions,
): Promise<void> {
  const file = out ?? join("web", "games", game, "tactics.json");
  const pool = await startThreads("scripts/tactics/mine.ts", threads);
  const mine = (index: number): Promise<Tactic | undefined> =>
    pool.run({ game, seed, index } satisfies MiningJob);
  const byId = new Map<string, Tactic>();
  for (let played = 0; byId.size < count;) {
    const batch = range(threads * Math.min(GAMES_PER_THREAD, count)).map((offset) => played + offset);
    // They are kept in the order of their games, so the number of threads does not change the result.
    for (const tactic of await Promise.all(batch.map(mine)))
      if (tactic && byId.size < count && !byId.has(tactic.id)) byId.set(tactic.id, tactic);
    played += batch.length;
    writeFileSync(file, format([...byId.values()]));
    console.log(
      `${byId.size} of ${count} tactics from ${played} games, ${(process.uptime() / 60).toFixed(1)} min`,
    );
  }
  await pool.destroy();
}

await program
  .name("npm run tactics --")
  .addArgument(new Argument("<game>").choices(Object.keys(SETTINGS)))
  .option("--count <n>", "how many tactics to find (default: as many as ship with the site)", positiveInteger)
  .option("--seed <n>", "the seed of all games and searches", positiveInteger, 1)
  .option("--threads <n>", "how many games are searched at once", positiveInteger, availableParallelism())
  .option("--out <file>", "where the tactics are written (default: the site's own file)")
  .action(run)
  .parseAsync();
