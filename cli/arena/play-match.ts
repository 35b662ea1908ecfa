// The main thread runs the games. It asks worker threads for the moves of built-in contenders, and processes
// for those of programs.
import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import {
  RunningGame,
  type ArenaGame,
  type ArenaResult,
  type MoveRequest,
} from "../../engine/bots/arena-game.ts";
import { itemAt } from "../../engine/lists.ts";
import { threadPool } from "../../infra/local/threads.ts";
import { withProgress } from "../progress.ts";
import { isProgram, type AnyContender } from "./contender.ts";
import type { GameTimes, TimedMove } from "./move-times.ts";
import { RunningProgram } from "./running-program.ts";

export interface MatchOptions {
  /** How many games are played at a time. */
  readonly threads?: number;
  /** How many seconds a program may take to answer. */
  readonly timeout?: number;
}

type Game = ArenaGame<AnyContender>;
type TimedResult = ArenaResult & GameTimes;

interface Player {
  choose(request: MoveRequest): Promise<TimedMove>;
  finish?(): Promise<void>;
}

const defaultTimeoutSeconds = (ms = 0): number => 10 + Math.round((2 * ms) / 1000);

async function playGame(setup: Game, players: readonly Player[], signal: AbortSignal): Promise<TimedResult> {
  const game = new RunningGame(setup);
  // A built-in contender varies its opening by its seed. A program gets no seed, and might always open alike.
  if (setup.contenders.some(isProgram)) game.playRandomOpening();
  const msByContender = players.map((): number[] => []);
  while (game.position.toMove !== null) {
    signal.throwIfAborted();
    const { move, ms } = await itemAt(players, game.mover).choose(game.request);
    if (ms !== undefined) itemAt(msByContender, game.mover).push(ms);
    game.play(move);
  }
  return { ...game.result, msByContender };
}

/** Plays the games of one match, several at a time. The results are in the same order as the games. */
export async function playMatch(
  title: string,
  games: readonly Game[],
  { threads = availableParallelism(), timeout }: MatchOptions = {},
): Promise<TimedResult[]> {
  const { contenders, ms } = itemAt(games, 0);
  const pool = threadPool("arena", threads);
  const stop = new AbortController();
  // Every process listens to it.
  setMaxListeners(0, stop.signal);

  async function startPlayer(contender: AnyContender): Promise<Player> {
    if (!isProgram(contender)) return { choose: (request) => pool.run("choose", { contender, request }) };
    const program = await RunningProgram.start(contender, timeout ?? defaultTimeoutSeconds(ms), stop.signal);
    // Only the position is sent, because the seed would reveal the coming draws.
    return { choose: ({ position }) => program.choose(position), finish: () => program.finish() };
  }

  const results: TimedResult[] = [];
  const queue = games.entries();
  /** Several of these run at once. Each has its own processes, and takes the next game that is unplayed. */
  async function playFromQueue(advance: () => void): Promise<void> {
    const players = await Promise.all(contenders.map(startPlayer));
    for (const [index, game] of queue) {
      results[index] = await playGame(game, players, stop.signal);
      advance();
    }
    await Promise.all(players.map(async (player) => player.finish?.()));
  }

  try {
    await withProgress(title, games.length, (advance) =>
      Promise.all(games.slice(0, threads).map(() => playFromQueue(advance))),
    );
    return results;
  } finally {
    stop.abort();
    await pool.close();
  }
}
