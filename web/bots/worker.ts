// The bots' searches, in a thread of their own.
import { expose } from "comlink";
import { thinkerWith } from "../../engine/bots/think.ts";

expose(thinkerWith(() => performance.now()));
