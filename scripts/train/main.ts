// `npm run train -- GAME` trains a game's networks by self-play, from random weights.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Argument, InvalidArgumentError, program } from "commander";
import { build } from "esbuild";
import { Tinypool } from "tinypool";
import { encodeWeights } from "../../engine/bots/network/stored-weights.ts";
import { RECIPES } from "./recipes.ts";
import { BATCHES, mapValues, train } from "./train.ts";

interface TrainOptions {
  readonly seed: number;
  readonly threads: number;
  readonly out?: string;
}

function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

async function run(game: string, { seed, threads, out }: TrainOptions): Promise<void> {
  const recipe = RECIPES[game]!;
  const file = out ?? join("engine", "bots", game, "weights.json");
  // The threads run a bundle, so the source can be edited while they work.
  const folder = mkdtempSync(join(tmpdir(), "hexroom-train-"));
  const outfile = join(folder, "thread.mjs");
  process.once("exit", () => rmSync(folder, { recursive: true }));
  process.once("SIGINT", () => process.exit(130));
  await build({
    entryPoints: ["scripts/train/thread.ts"],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
  });
  const pool = new Tinypool({
    filename: pathToFileURL(outfile).href,
    minThreads: 1,
    maxThreads: Math.min(threads, BATCHES),
  });
  for await (const { generation, weights, losses } of train(recipe, seed, (batch) =>
    pool.run({ game, batch }),
  )) {
    writeFileSync(file, `${JSON.stringify(mapValues(weights, encodeWeights), null, 2)}\n`);
    const described = Object.entries(losses).map(([name, loss]) => `${name} ${loss.toFixed(5)}`);
    const minutes = (process.uptime() / 60).toFixed(1);
    console.log(
      `Generation ${generation + 1} of ${recipe.generations}, ${minutes} min. Loss: ${described.join(", ")}`,
    );
  }
  await pool.destroy();
}

await program
  .name("npm run train --")
  .addArgument(new Argument("<game>").choices(Object.keys(RECIPES)))
  .option("--seed <n>", "the seed of the first weights and of all games", positiveInteger, 1)
  .option("--threads <n>", "how many games are played at once", positiveInteger, availableParallelism())
  .option("--out <file>", "where the weights are written after each generation (default: the bot's own file)")
  .action(run)
  .parseAsync();
