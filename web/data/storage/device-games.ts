import * as z from "zod/mini";
import type { GameEvent } from "../../../engine/match/events.ts";
import { BrowserStore } from "./browser-store.ts";

const SavedGame = z.object({
  secret: z.string().check(z.regex(/^[0-9a-f]{64}$/)),
  /** By seat. */
  names: z.array(z.string()),
  // The fold is what checks events: it refuses a gap or an event that it does not know.
  events: z.array(z.custom<GameEvent>((event) => typeof event === "object" && event !== null)),
});
/** A game played on this device: the same log as on the site, with what the site would keep beside it. */
export type SavedGame = z.infer<typeof SavedGame>;

export const deviceGames = new BrowserStore("device-game", SavedGame);
