import * as z from "zod/mini";
import { Command } from "../../engine/match/commands.ts";
import { Shelf } from "./shelf.ts";

const Unsent = z.object({ game: z.string(), player: z.string(), command: Command });

/** Commands that have had no answer yet, by id, so that a reload sends them again. */
export const unsent = new Shelf("unsent", Unsent);
