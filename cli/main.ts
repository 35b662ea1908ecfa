import { Command, InvalidArgumentError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { UsageError } from "./usage-error.ts";

function port(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) {
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  }
  return Number(text);
}

function notBlank(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It must not be blank.");
  return text;
}

const program = new Command("hexroom").description(manifest.description).version(manifest.version);

// Each command is loaded when it is called, so that a quick one does not wait for the AWS SDK.
program
  .command("serve")
  .description("run the whole site on this machine")
  .option("--port <number>", "the port to listen on; 0 takes any free one", port, 4600)
  .option("--host <address>", "the address to listen on; 0.0.0.0 serves the network", notBlank, "127.0.0.1")
  .option("--data <folder>", "where games and players are kept", notBlank, "hexroom-data")
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("inspect")
  .description("report the legal moves, scores and winners of positions")
  .argument("[file]", "one JSON object a line; standard input if left out")
  .addHelpText(
    "after",
    `
Reads lines of {"position": …, "moves": ["17@0,0/3=42", …]}, where "moves" may be left out.
Prints a line for each: {position, legalMoves, scores, winners} after those moves, or {error}.`,
  )
  .action(async (file) => (await import("./inspect.ts")).inspectLines(file));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`hexroom: ${error.message}`);
  process.exitCode = 1;
}
