// What stands in the list of a player's games, and in which order.
import { msg, str } from "@lit/localize";
import { isLive } from "../../engine/match/terms.ts";
import type { GameCard } from "../../engine/protocol/cards.ts";
import { nameAt } from "../bots/words.ts";
import { clockFace } from "../game/clock-face.ts";
import { siteTime } from "../net/site-time.ts";
import { causeOf, verdict } from "../shell/cards.ts";
import { dayOf } from "../shell/dates.ts";
import { gamePath } from "../shell/routes.ts";
import { describeClock } from "../shell/terms.ts";
import { callFor, me, wantOf } from "../sources/me.ts";
import { listOpenedGames } from "../storage/opened-games.ts";
import { listOwnGames, type OwnGame } from "../storage/own-games.ts";

export interface Line {
  readonly path: string;
  readonly game: string;
  readonly people: readonly { readonly name?: string; readonly colour?: string; readonly score?: number }[];
  readonly facts: readonly string[];
  /** What it wants of this player, if anything. */
  readonly call?: string;
}

function factsOf(card: GameCard, player: string | undefined): string[] {
  const { status, championship, clock, deadline, declinedBy } = card;
  if (declinedBy !== undefined)
    return [msg(str`${card.reserved?.[declinedBy]?.name} declined`), dayOf(card.at)];
  if (status === "over" && !card.ending) return [msg("Game aborted"), dayOf(card.at)];
  if (status === "over")
    return [[verdict(card, player), causeOf(card.ending) ?? []].flat().join(" "), dayOf(card.at)];
  const stage = status === "waiting" ? msg("Waiting for players") : msg("In progress");
  const left = deadline === undefined || isLive(card) ? undefined : Math.max(0, deadline - siteTime());
  return [
    ...(championship ? [msg("Championship")] : wantOf(card, player) ? [] : [stage]),
    left === undefined ? describeClock(clock) : msg(str`${clockFace(left)} left`),
  ];
}

function lineOfCard(card: GameCard): Line {
  const player = me.account?.player.id;
  const want = wantOf(card, player);
  const people = card.seats.flatMap((seat, index) => {
    const who = seat
      ? { id: seat.player, ...seat, name: nameAt(seat), score: card.scores?.[index] }
      : card.reserved?.[index];
    return who ? [{ ...who, ...(who.id === player && { name: msg("You") }) }] : [];
  });
  const facts = factsOf(card, player);
  return { path: gamePath(card.id), game: card.game, people, facts, call: want && callFor(want) };
}

/** As it stood when it was last open here. */
function lineOfNote({ path, game, colours, names, scores, seat, status, seenAt }: OwnGame): Line {
  const people = colours.map((colour, each) => ({
    colour,
    name: each === seat ? msg("You") : names[each],
    score: status === "over" ? scores[each] : undefined,
  }));
  const playing = seat === undefined ? msg("In progress on this device") : msg("In progress");
  const words = { waiting: msg("Waiting for players"), playing, over: msg("Finished") };
  return { path, game, people, facts: [words[status], dayOf(seenAt)] };
}

/** The site's games that this browser has a copy of, but for those that are `listed` already. */
export const openedLines = (listed: readonly Line[]): Line[] =>
  listOpenedGames()
    .filter(({ note }) => listed.every(({ path }) => path !== note.path))
    .map(({ note }) => ({
      ...lineOfNote(note),
      facts: [note.status === "over" ? msg("Finished") : msg("In progress"), dayOf(note.seenAt)],
    }));

/** A game in which a clock may be running comes before an invitation or a piece of news. */
function urgencyOf(card: GameCard): number {
  if (!wantOf(card, me.account?.player.id)) return 0;
  return card.status === "playing" ? 2 : 1;
}

/**
 * First what waits for this player, then their other unfinished games, then the finished ones, the latest on top.
 * Of their games on the site, the browser's own notes are shown only while the site has not answered.
 */
export function ownLines(history: readonly GameCard[]): Line[] {
  const isOnSite = ({ path }: OwnGame): boolean => /^\/game\/\w+$/.test(path);
  const notes = listOwnGames().filter((note) => me.games === undefined || !isOnSite(note));
  const cards = new Map([...me.ended, ...history].map((card) => [card.id, card]));
  // A finished game that wants something is listed with the unfinished ones.
  const current = (me.games ?? []).filter(
    (card) => card.status !== "over" || wantOf(card, me.account?.player.id),
  );
  for (const { id } of current) cards.delete(id);
  const finished = [
    ...[...cards.values()].map((card) => ({ at: card.at, line: lineOfCard(card) })),
    ...notes
      .filter(({ status }) => status === "over")
      .map((note) => ({ at: note.seenAt, line: lineOfNote(note) })),
  ];
  return [
    ...current.toSorted((a, b) => urgencyOf(b) - urgencyOf(a)).map(lineOfCard),
    ...notes.filter(({ status }) => status !== "over").map(lineOfNote),
    ...finished.toSorted((a, b) => b.at - a.at).map(({ line }) => line),
  ];
}
