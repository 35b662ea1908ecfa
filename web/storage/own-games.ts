import * as v from "valibot";
import { positionOf, statusOf, type Match } from "../../engine/match/state.ts";
import { Shelf } from "./shelf.ts";

export const OwnGame = v.object({
  /** The page that opens it. */
  path: v.string(),
  game: v.string(),
  /** The seat that the page plays. A game on this device plays them all. */
  seat: v.optional(v.pipe(v.number(), v.safeInteger())),
  names: v.array(v.string()),
  colours: v.array(v.string()),
  scores: v.array(v.number()),
  status: v.picklist(["waiting", "playing", "over"]),
  seenAt: v.number(),
});
/** A game played from this browser, as it stood when it was last open here. */
export type OwnGame = v.InferOutput<typeof OwnGame>;

const ownGames = new Shelf("own-game", OwnGame);

export function noteOf(path: string, match: Match, names: readonly string[], seat?: number): OwnGame {
  const position = positionOf(match);
  return {
    path,
    game: match.rules.game,
    // Before the start there may be gaps between the seats, and the list shows none.
    seat: seat === undefined ? undefined : match.seats.findIndex((taken) => taken.seat === seat),
    names: match.seats.map((taken) => names[taken.seat] ?? ""),
    scores: position ? match.rules.scores(position) : [],
    colours: match.seats.map(({ colour }) => colour),
    status: statusOf(match),
    seenAt: Date.now(),
  };
}

export function noteOwnGame(path: string, match: Match, names: readonly string[], seat?: number): void {
  if (match.cancelled) forgetOwnGame(path);
  else ownGames.set(path, noteOf(path, match, names, seat));
}

export const hasOwnGame = (path: string): boolean => ownGames.get(path) !== undefined;

export const forgetOwnGame = (path: string): void => ownGames.remove(path);

/** Unfinished games first, each group with the latest on top. */
export function listOwnGames(): OwnGame[] {
  const isOver = ({ status }: OwnGame): number => Number(status === "over");
  return ownGames.all().toSorted((a, b) => isOver(a) - isOver(b) || b.seenAt - a.seenAt);
}
