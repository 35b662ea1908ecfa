// A contender of your own for `hexroom arena`. It reads a line of {"position": …}, and prints a line of {"move": …}.
//   npx hexroom arena tantrix "run:node examples/arena-bot.mjs" 1 --games 10
// It takes the rules from the package `hexroom`, so keep your copy in a checkout or where that is installed.
import { createInterface } from "node:readline";
import { inspect } from "hexroom/engine";

/**
 * Replace this with your bot. The report also has the `position` and its `scores`.
 * @param {import("hexroom/engine").Report} report
 */
const chooseMove = ({ legalMoves }) => legalMoves[Math.floor(Math.random() * legalMoves.length)];

// One process answers the positions of many games, until its input ends.
for await (const line of createInterface({ input: process.stdin })) {
  const report = inspect(JSON.parse(line));
  // Standard output is for answers only. Debug with `console.error`.
  console.log(JSON.stringify(report.ok ? { move: chooseMove(report.value) } : { error: report.error }));
}
