// The measured figures of the docs. Name parts to run only those: `npm run bench -- playouts endgames`.
import { parseArgs } from "node:util";
import * as bots from "./bots.ts";
import * as client from "./client.ts";
import * as puzzles from "./puzzles.ts";
import * as replay from "./replay.ts";
import * as review from "./review.ts";

const PARTS = { ...bots.PARTS, ...review.PARTS, ...replay.PARTS, ...puzzles.PARTS, ...client.PARTS };

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  // A script that measures boardgame.io's bot, and prints {"mcts": {"fullPlayoutsPerSec": …}}.
  options: { peer: { type: "string" } },
});

const unknown = wanted.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}
for (const part of wanted.length > 0 ? wanted : Object.keys(PARTS)) await PARTS[part](flags);
