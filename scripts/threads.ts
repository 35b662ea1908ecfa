// What the commands that play many games share: their options, and a pool of threads.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { InvalidArgumentError } from "commander";
import { build } from "esbuild";
import { Tinypool } from "tinypool";

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

/** The threads run a bundle of the entry point, so the source can be edited while they work. */
export async function startThreads(entryPoint: string, maxThreads: number): Promise<Tinypool> {
  const folder = mkdtempSync(join(tmpdir(), "hexroom-threads-"));
  const outfile = join(folder, "thread.mjs");
  process.once("exit", () => rmSync(folder, { recursive: true }));
  process.once("SIGINT", () => process.exit(130));
  await build({ entryPoints: [entryPoint], outfile, bundle: true, format: "esm", platform: "node" });
  return new Tinypool({ filename: pathToFileURL(outfile).href, minThreads: 1, maxThreads });
}
