// Runs in a thread of its own, one for each core.
import { playBout, type Bout, type BoutResult } from "../../engine/bots/bout.ts";

export const play = (bout: Bout): BoutResult => playBout(bout, () => performance.now());
