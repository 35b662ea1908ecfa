import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { THREADS } from "../built.ts";

export interface ThreadPool<Task, Outcome> {
  run(task: Task): Promise<Outcome>;
  close(): Promise<void>;
}

/** A thread with nothing to do is let go after this long. */
const IDLE_MS = 60_000;

/** Runs tasks off the main thread. `script` is one of those that `scripts/build.ts` bundles. */
export function threadPool<Task, Outcome>(
  script: "bout" | "thinker",
  maxThreads: number,
): ThreadPool<Task, Outcome> {
  const filename = pathToFileURL(join(THREADS, `${script}.js`)).href;
  let pool: Tinypool | undefined;
  return {
    run: (task) =>
      (pool ??= new Tinypool({ filename, minThreads: 0, maxThreads, idleTimeout: IDLE_MS })).run(task),
    close: async () => pool?.destroy(),
  };
}
