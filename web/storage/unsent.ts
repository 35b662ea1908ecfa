import * as v from "valibot";
import type { Command } from "../../engine/match/commands.ts";
import { Shelf } from "./shelf.ts";

// The site is what checks a command. The page needs only the id by which its answer is known.
const WithId = v.object({ id: v.string(), type: v.string() });
const Unsent = v.object({
  game: v.string(),
  player: v.string(),
  command: v.custom<Command>((command) => v.is(WithId, command)),
});

/** Commands that have had no answer yet, by id, so that a reload sends them again. */
export const unsent = new Shelf("unsent", Unsent);
