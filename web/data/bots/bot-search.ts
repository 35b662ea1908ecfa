import { wrap } from "comlink";
import type { BotSearch } from "../../../engine/bots/think.ts";
import type { Refusal } from "../../../engine/result.ts";

export const BOT_LOAD_FAILED: Refusal = {
  code: "no-computer",
  message: "The computer player could not be loaded.",
};

/** A bot search whose worker starts with the first question, and again after it has failed to load. */
export function workerSearch(closing: AbortSignal): BotSearch {
  let running: { readonly remote: BotSearch; readonly failed: Promise<never> } | undefined;

  function ask<Answer>(question: (remote: BotSearch) => Promise<Answer>): Promise<Answer> {
    closing.throwIfAborted();
    if (!running) {
      const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      closing.addEventListener("abort", () => worker.terminate());
      const failed = new Promise<never>((_, reject) =>
        worker.addEventListener("error", (event) => {
          running = undefined;
          reject(event);
        }),
      );
      running = { remote: wrap<BotSearch>(worker), failed };
    }
    return Promise.race([question(running.remote), running.failed]);
  }

  return {
    think: async (question) => ask((remote) => remote.think(question)),
    wantsDraw: async (offer) => ask((remote) => remote.wantsDraw(offer)),
  };
}
