import * as z from "zod/mini";
import { BrowserStore } from "./browser-store.ts";

/** By game, the ids of the tactics that have been solved in this browser. */
export const tacticsProgress = new BrowserStore("tactics", z.object({ solved: z.array(z.string()) }));

export const solvedTactics = (game: string): ReadonlySet<string> =>
  new Set(tacticsProgress.get(game)?.solved);

export const markTacticSolved = (game: string, id: string): void =>
  tacticsProgress.set(game, { solved: [...new Set([...solvedTactics(game), id])] });
