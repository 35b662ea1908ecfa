// The entry point of the arena's worker threads. There is one thread for each core.
import { playArenaGame, type ArenaGame, type ArenaResult } from "../../engine/bots/arena-game.ts";

export const play = (game: ArenaGame): ArenaResult => playArenaGame(game, () => performance.now());
