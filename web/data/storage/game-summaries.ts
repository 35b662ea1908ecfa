// What My games needs to list a game without folding it or asking the site.
import * as z from "zod/mini";
import { LEVELS } from "../../../engine/bots/levels.ts";
import { positionOf, statusOf, type Match } from "../../../engine/match/state.ts";
import { parseGamePath } from "../paths.ts";
import { BrowserStore } from "./browser-store.ts";

/** Summaries of games on this device are never dropped, since they are the only way to those games. */
const MAX_ONLINE_SUMMARIES = 100;

export const StoredSummary = z.object({
  /** The page that opens it. */
  path: z.string(),
  game: z.string(),
  /** The seat that the page plays. A game on this device plays them all. */
  seat: z.optional(z.int()),
  names: z.array(z.string()),
  /** The ids that go with `names`. Summaries that were stored without them get them in stored-names.ts. */
  players: z.optional(z.array(z.string())),
  bots: z.optional(z.array(z.nullable(z.literal(LEVELS)))),
  colours: z.array(z.string()),
  scores: z.array(z.number()),
  status: z.enum(["waiting", "playing", "over"]),
  seenAt: z.number(),
  /** While its player waits in it in the lobby: when a page last kept it there. See live-offers.ts. */
  offeredAt: z.optional(z.number()),
});
/** A game as it stood when it was last open here. */
export type StoredSummary = z.infer<typeof StoredSummary>;

/** The games that were played from this browser, by their path. */
export const summaries = new BrowserStore("own-game", StoredSummary);

export function summarize(
  path: string,
  match: Match,
  names: readonly string[],
  seat?: number,
): StoredSummary {
  const position = positionOf(match);
  return {
    path,
    game: match.rules.game,
    // Before the start there may be gaps between the seats, and the list shows none.
    seat: seat === undefined ? undefined : match.seats.findIndex((taken) => taken.seat === seat),
    names: match.seats.map((taken) => names[taken.seat] ?? ""),
    players: match.seats.map(({ player }) => player),
    bots: match.seats.map(({ bot }) => bot ?? null),
    scores: position ? match.rules.scores(position) : [],
    colours: match.seats.map(({ colour }) => colour),
    status: statusOf(match),
    seenAt: Date.now(),
  };
}

export function saveSummary(path: string, match: Match, names: readonly string[], seat?: number): void {
  if (match.cancelled) return summaries.remove(path);
  const isNew = !summaries.get(path);
  summaries.set(path, summarize(path, match, names, seat));
  if (!isNew) return;
  for (const old of onlineSummaries().slice(MAX_ONLINE_SUMMARIES)) summaries.remove(old.path);
}

/** Unfinished games first, each group with the latest on top. */
export function listSummaries(): StoredSummary[] {
  const isOver = ({ status }: StoredSummary): number => Number(status === "over");
  return summaries.all().toSorted((a, b) => isOver(a) - isOver(b) || b.seenAt - a.seenAt);
}

export const onlineSummaries = (): StoredSummary[] =>
  listSummaries().filter(({ path }) => parseGamePath(path));
