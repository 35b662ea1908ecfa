// Copies of the site's games that have been opened here. They can be fetched again, so they give way to all else.
import * as v from "valibot";
import type { ServedEvent } from "../../engine/match/events.ts";
import { OwnGame } from "./own-games.ts";
import { hasRoomFor } from "./room.ts";
import { Shelf } from "./shelf.ts";

const MOST_GAMES = 50;
/** Of the five million or so that a browser gives a site. */
const MOST_CHARACTERS = 1_000_000;
/** What the copies leave free for the player's own games and studies. */
const SPARE_CHARACTERS = 500_000;

const OpenedGame = v.object({
  id: v.string(),
  /** Its line in a list, which then needs no fold. */
  note: OwnGame,
  secret: v.optional(v.string()),
  // The fold is what checks events.
  events: v.array(v.custom<ServedEvent>((event) => typeof event === "object" && event !== null)),
});
export type OpenedGame = v.InferOutput<typeof OpenedGame>;

export const openedGames = new Shelf("opened-game", OpenedGame);

/** The latest first. */
export const listOpenedGames = (): OpenedGame[] =>
  openedGames.all().toSorted((a, b) => b.note.seenAt - a.note.seenAt);

/** Drops those that were opened longest ago, until the rest are within their bounds. */
export function trimOpenedGames(): void {
  const games = listOpenedGames();
  let characters = 0;
  for (const [index, game] of games.entries()) {
    characters += JSON.stringify(game).length;
    if (index >= MOST_GAMES || characters > MOST_CHARACTERS) openedGames.remove(game.id);
  }
  for (const { id } of games.toReversed()) {
    if (hasRoomFor(SPARE_CHARACTERS)) return;
    openedGames.remove(id);
  }
}
