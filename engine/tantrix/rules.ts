import * as z from "zod/mini";
import { parseInput } from "../protocol/parse.ts";
import type { Rules } from "../rules.ts";
import { tantrixCoreRules } from "./core-rules.ts";
import type { Placement, TantrixPosition } from "./position.ts";
import { readPosition } from "./read-position.ts";

const NoOptions = z.strictObject({});

export const tantrix: Rules<TantrixPosition, Placement, z.infer<typeof NoOptions>> = {
  ...tantrixCoreRules,
  readOptions: (input) => parseInput(NoOptions, input ?? {}, ["options"]),
  readPosition,
};
