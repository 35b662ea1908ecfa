// On Lambda a bot has a core to itself. Here it gets a thread, so that nobody's move waits for its thinking.
export { thinkNow as default } from "../../functions/bots/thinking.ts";
