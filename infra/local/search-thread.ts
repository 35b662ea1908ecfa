// The script of the threads in which the local host's bots think.
import { inlineSearch } from "../../engine/bots/think.ts";

export const { think, wantsDraw } = inlineSearch(() => performance.now());
