import { think, type Answer, type Question } from "../../engine/bots/think.ts";

/** Keeps its thread busy until it has the answer. */
export const thinkNow = (question: Question): Answer => think(question, () => performance.now());
