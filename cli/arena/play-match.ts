import { availableParallelism } from "node:os";
import type { ArenaGame, ArenaResult } from "../../engine/bots/arena-game.ts";
import { threadPool } from "../../infra/local/threads.ts";
import { withProgress } from "../progress.ts";

/** Plays the games in parallel on all cores. The results are in the same order as the games. */
export async function playMatch(title: string, games: readonly ArenaGame[]): Promise<ArenaResult[]> {
  const pool = threadPool("arena", availableParallelism());
  try {
    return await withProgress(title, games.length, (advance) =>
      Promise.all(
        games.map(async (game) => {
          const result = await pool.run<ArenaResult>("play", game);
          advance();
          return result;
        }),
      ),
    );
  } finally {
    await pool.close();
  }
}
