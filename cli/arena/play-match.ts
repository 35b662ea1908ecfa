import { availableParallelism } from "node:os";
import type { Bout, BoutResult } from "../../engine/bots/bout.ts";
import { threadPool } from "../../infra/local/threads.ts";
import { withProgress } from "../progress.ts";

/** Plays the games in parallel on all cores. The results are in the same order as the games. */
export async function playMatch(title: string, bouts: readonly Bout[]): Promise<BoutResult[]> {
  const pool = threadPool("bout", availableParallelism());
  try {
    return await withProgress(title, bouts.length, (advance) =>
      Promise.all(
        bouts.map(async (bout) => {
          const result = await pool.run<BoutResult>("play", bout);
          advance();
          return result;
        }),
      ),
    );
  } finally {
    await pool.close();
  }
}
