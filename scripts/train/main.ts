// `npm run train -- GAME` trains a game's networks by self-play, from random weights.
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Argument, program } from "commander";
import { encodeWeights } from "../../engine/bots/network/stored-weights.ts";
import { positiveInteger, startThreads } from "../threads.ts";
import { RECIPES } from "./recipes.ts";
import { BATCHES, mapValues, train } from "./train.ts";

interface TrainOptions {
  readonly seed: number;
  readonly threads: number;
  readonly out?: string;
}

async function run(game: string, { seed, threads, out }: TrainOptions): Promise<void> {
  const recipe = RECIPES[game]!;
  const file = out ?? join("engine", "bots", game, "weights.json");
  const pool = await startThreads("scripts/train/thread.ts", Math.min(threads, BATCHES));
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
