// Starts programs so that neither they nor their own children outlive this process.
import { spawnSync, type ChildProcessByStdio } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { x } from "tinyexec";

export type PipedProcess = ChildProcessByStdio<Writable, Readable, null>;

const IS_WINDOWS = process.platform === "win32";

/** Node ends on these without an `exit` event. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** The ids of the programs that are running. */
const running = new Set<number>();

function killAll(): void {
  for (const pid of running) killTree(pid);
}

function onSignal(signal: NodeJS.Signals): void {
  killAll();
  // The listeners are now gone, so this ends the process as the signal would have.
  process.kill(process.pid, signal);
}

function listenForEnd(method: "on" | "off"): void {
  process[method]("exit", killAll);
  for (const signal of SIGNALS) process[method](signal, onSignal);
}

function killTree(pid: number): void {
  if (!running.delete(pid)) return;
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
    else process.kill(-pid, "SIGKILL");
  } catch {
    // No process of the group is left.
  }
  if (running.size === 0) listenForEnd("off");
}

/**
 * Starts a program without a shell, with our standard error as its own. It is killed with its descendants when
 * `signal` aborts or this process ends. Rejects with the system's error if it cannot be started.
 */
export async function spawnTree(
  file: string,
  args: readonly string[],
  signal: AbortSignal,
): Promise<PipedProcess> {
  signal.throwIfAborted();
  // Unlike Node's `spawn`, tinyexec can start a batch file on Windows, such as `npx`.
  const child = x(file, args, {
    nodePath: false,
    // Outside Windows, `detached` gives the program a process group of its own, which its children join.
    nodeOptions: { stdio: ["pipe", "pipe", "inherit"], detached: !IS_WINDOWS },
  }).process as PipedProcess;
  const { pid } = child;
  if (pid !== undefined) {
    if (running.size === 0) listenForEnd("on");
    running.add(pid);
    // Kill its children, which could hold the pipe open. On Windows this fails once the parent has exited.
    child.once("exit", () => killTree(pid));
    signal.addEventListener("abort", () => {
      killTree(pid);
      child.stdin.destroy();
      child.stdout.destroy();
    });
  }
  await once(child, "spawn");
  return child;
}
