import * as z from "zod/mini";
import { statusOf, type Match } from "../../engine/match/state.ts";
import { Shelf } from "./shelf.ts";

const OwnGame = z.object({
  /** The page that opens it. */
  path: z.string(),
  game: z.string(),
  onDevice: z.boolean(),
  names: z.array(z.string()),
  colours: z.array(z.string()),
  status: z.enum(["waiting", "playing", "over"]),
  seenAt: z.number(),
});
/** A game played from this browser, as it stood when it was last open here. */
export type OwnGame = z.infer<typeof OwnGame>;

const ownGames = new Shelf("own-game", OwnGame);

export function noteOwnGame(path: string, onDevice: boolean, match: Match, names: readonly string[]): void {
  ownGames.set(path, {
    path,
    game: match.rules.game,
    onDevice,
    names: [...names],
    colours: match.seats.map(({ colour }) => colour),
    status: statusOf(match),
    seenAt: Date.now(),
  });
}

/** Unfinished games first, each group with the latest on top. */
export function listOwnGames(): OwnGame[] {
  const isOver = ({ status }: OwnGame): number => Number(status === "over");
  return ownGames.all().toSorted((a, b) => isOver(a) - isOver(b) || b.seenAt - a.seenAt);
}
