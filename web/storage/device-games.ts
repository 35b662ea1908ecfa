import * as v from "valibot";
import type { GameEvent } from "../../engine/match/events.ts";
import { Shelf } from "./shelf.ts";

const SavedGame = v.object({
  secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  /** By seat. */
  names: v.array(v.string()),
  // The fold is what checks events: it refuses a gap or an event that it does not know.
  events: v.array(v.custom<GameEvent>((event) => typeof event === "object" && event !== null)),
});
/** A game played on this device: the same log as on the site, with what the site would keep beside it. */
export type SavedGame = v.InferOutput<typeof SavedGame>;

export const deviceGames = new Shelf("device-game", SavedGame);
