// The bots' searches, in a thread of their own.
import { expose } from "comlink";
import { inlineSearch } from "../../../engine/bots/think.ts";

expose(inlineSearch(() => performance.now()));
