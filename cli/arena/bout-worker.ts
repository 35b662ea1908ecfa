// The entry point of the arena's worker threads. There is one thread for each core.
import { playBout, type Bout, type BoutResult } from "../../engine/bots/bout.ts";

export const play = (bout: Bout): BoutResult => playBout(bout, () => performance.now());
