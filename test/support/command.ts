import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { Api } from "./api.ts";
import { ROOT } from "./site.ts";

export const HEXROOM = join(ROOT, "cli/hexroom.mjs");

export const hexroom = (args, input) =>
  spawnSync(process.execPath, [HEXROOM, ...args], { input, encoding: "utf8", timeout: 60_000 });

/** The same without blocking, for a command that speaks to a server in this process. */
export async function run(args, options) {
  const child = spawn(process.execPath, [HEXROOM, ...args], {
    stdio: ["ignore", "pipe", "pipe"],
    ...options,
  });
  onTestFinished(() => void child.kill());
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { status, stdout, stderr };
}

export function expectOneLine({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(cause)]);
}

/** `hexroom serve` in a process of its own, until it is killed or the test ends. */
export async function serve(data, port = 0, { flags = [], command = HEXROOM, ...options } = {}) {
  const args = [command, "serve", "--port", String(port), "--data", data, ...flags];
  const child = spawn(process.execPath, args, options);
  const exited = once(child, "exit");
  const kill = (signal = "SIGKILL") => (child.kill(signal), exited);
  onTestFinished(() => kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (part) => (output += part));
  await expect.poll(() => output).toContain("Ctrl+C");
  const [url, taken] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(output);
  return { url, port: Number(taken), api: new Api(url), child, kill, output: () => output };
}
