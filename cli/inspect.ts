import { inspect } from "../engine/inspect.ts";
import { answerLines } from "./answer-lines.ts";

export const inspectLines = (file: string | undefined): Promise<void> => answerLines(file, inspect);
