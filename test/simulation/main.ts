// npm run simulate. docs/simulation.md explains it.
import { Option, program } from "commander";
import { randomInt } from "node:crypto";
import { openSync } from "node:fs";
import { wholeNumber } from "../../cli/arguments.ts";
import { withProgress } from "../../cli/progress.ts";
import { BUGS } from "./bugs.ts";
import { launch } from "./launch.ts";
import { failureOf, gamesIn, reportOf } from "./report.ts";

const { games, seed = randomInt(1e9), plant, trace } = program
  .name("npm run simulate --")
  .description("Plays games on the whole system in fake time, with faults, and checks what must always hold.")
  .option("--games <count>", "go on until so many have been finished", wholeNumber(1, 1e9), 200)
  .option("--seed <number>", "of the first run (default: any)", wholeNumber(0, 1e15))
  .addOption(new Option("--plant <bug>", "put a bug into the real code").choices(Object.keys(BUGS)))
  .option("--trace <file>", "write down all that happens")
  .parse()
  .opts();

try {
  const options = { games, seed, bug: BUGS[plant], trace: trace && openSync(trace, "w") };
  const runs = await withProgress(`Games from seed ${seed}`, games, (advance) =>
    launch(options, (run) => advance(gamesIn([run]))),
  );
  if (runs.at(-1).failure) program.error(failureOf(runs.at(-1), plant));
  console.log(`${reportOf(runs)}\nEvery invariant held.`);
} catch (error) {
  program.error(error.message);
}
