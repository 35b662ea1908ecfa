import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import type { BotSearch } from "../../engine/bots/think.ts";
import { THREADS } from "../build-paths.ts";

export interface ThreadPool {
  /** Calls the script's export of this name. */
  run<Outcome>(name: string, task: unknown): Promise<Outcome>;
  close(): Promise<void>;
}

/** A thread with nothing to do is ended after this long. */
const IDLE_MS = 60_000;

/** Runs tasks off the main thread. `script` is one of those that `scripts/build.ts` bundles. */
export function threadPool(script: "arena" | "search", maxThreads: number): ThreadPool {
  const filename = pathToFileURL(join(THREADS, `${script}.js`)).href;
  let pool: Tinypool | undefined;
  return {
    run: (name, task) =>
      (pool ??= new Tinypool({ filename, minThreads: 0, maxThreads, idleTimeout: IDLE_MS })).run(task, {
        name,
      }),
    close: async () => pool?.destroy(),
  };
}

/** On Lambda a bot has a core to itself. Here it gets a thread, so that nobody's move waits for its thinking. */
export const searchInThreads = (threads: ThreadPool): BotSearch => ({
  think: (question) => threads.run("think", question),
  wantsDraw: (offer) => threads.run("wantsDraw", offer),
});
