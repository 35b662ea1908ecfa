import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { Api } from "./api.ts";
import { ROOT } from "./site.ts";

export const HEXROOM = join(ROOT, "cli/hexroom.mjs");

export const hexroom = (args, input) =>
  spawnSync(process.execPath, [HEXROOM, ...args], { input, encoding: "utf8", timeout: 60_000 });

/** `hexroom serve` in a process of its own, until it is killed or the test ends. */
export async function serve(data, port = 0) {
  const child = spawn(process.execPath, [HEXROOM, "serve", "--port", String(port), "--data", data]);
  const exited = once(child, "exit");
  const kill = (signal = "SIGKILL") => (child.kill(signal), exited);
  onTestFinished(() => kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  await expect.poll(() => output).toContain("Ctrl+C");
  const [url, taken] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(output);
  return { url, port: Number(taken), api: new Api(url), kill, output: () => output };
}
