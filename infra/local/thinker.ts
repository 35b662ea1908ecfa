// The script of the threads in which the local host's bots think.
import { thinkerWith } from "../../engine/bots/think.ts";

export const { think, wantsDraw } = thinkerWith(() => performance.now());
