import type { Rules } from "../rules.ts";
import type { Move } from "./notation.ts";
import { readOptions, type Options } from "./options.ts";
import { hextriCoreRules } from "./core-rules.ts";
import type { HextriPosition } from "./position.ts";
import { readPosition } from "./read-position.ts";

export const hextri: Rules<HextriPosition, Move, Options> = { ...hextriCoreRules, readOptions, readPosition };
