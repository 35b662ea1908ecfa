// What stands in the list of a player's games, and in which order.
import { msg, str } from "@lit/localize";
import { isLive } from "../../../engine/match/terms.ts";
import type { GameCard } from "../../../engine/protocol/cards.ts";
import { siteTime } from "../../data/api/site-time.ts";
import { me, pendingActionOf } from "../../data/me.ts";
import { gamePath, parseGamePath } from "../../data/paths.ts";
import { pendingCommands } from "../../data/pending-commands.ts";
import { listGameCopies } from "../../data/storage/game-copies.ts";
import { listSummaries, type StoredSummary } from "../../data/storage/game-summaries.ts";
import { OWN_SLOT } from "../../data/storage/guests.ts";
import { dayOf } from "../../ui/dates.ts";
import { formatClock } from "../format-clock.ts";
import { causeOf, verdict } from "../lists/game-card-parts.ts";
import { describeAction } from "../pending-text.ts";
import { nameAt } from "../players/bot-names.ts";
import { describeClock } from "../terms.ts";

export interface GameRow {
  readonly path: string;
  readonly game: string;
  readonly people: readonly { readonly name?: string; readonly colour?: string; readonly score?: number }[];
  readonly facts: readonly string[];
  /** What this player has to do in it, if anything. */
  readonly action?: string;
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
    ...(championship ? [msg("Championship")] : pendingActionOf(card, player) ? [] : [stage]),
    left === undefined ? describeClock(clock) : msg(str`${formatClock(left)} left`),
  ];
}

function rowOfCard(card: GameCard): GameRow {
  const player = me.account?.player.id;
  // A move that is waiting to be sent has been made, so it is not asked for again.
  const hasMoved = pendingCommands.waiting.some(
    ({ game, command }) => game === card.id && command.type === "move",
  );
  const due = hasMoved ? undefined : pendingActionOf(card, player);
  const people = card.seats.flatMap((seat, index) => {
    const who = seat
      ? { id: seat.player, ...seat, name: nameAt(seat), score: card.scores?.[index] }
      : card.reserved?.[index];
    return who ? [{ ...who, ...(who.id === player && { name: msg("You") }) }] : [];
  });
  const facts = factsOf(card, player);
  return { path: gamePath(card.id), game: card.game, people, facts, action: due && describeAction(due) };
}

/** As it stood when it was last open here. */
function rowOfSummary(summary: StoredSummary): GameRow {
  const { path, game, colours, names, bots, scores, seat, status, seenAt } = summary;
  const people = colours.map((colour, each) => ({
    colour,
    name: each === seat ? msg("You") : nameAt({ name: names[each] ?? "", bot: bots?.[each] ?? undefined }),
    score: status === "over" ? scores[each] : undefined,
  }));
  const playing = seat === undefined ? msg("In progress on this device") : msg("In progress");
  const words = { waiting: msg("Waiting for players"), playing, over: msg("Finished") };
  return { path, game, people, facts: [words[status], dayOf(seenAt)] };
}

/** The site's games that this browser has a copy of, but for those that are `listed` already. */
export const copiedRows = (listed: readonly GameRow[]): GameRow[] =>
  listGameCopies()
    .filter(({ note: summary }) => listed.every(({ path }) => path !== summary.path))
    .map(({ note: summary }) => ({
      ...rowOfSummary(summary),
      facts: [summary.status === "over" ? msg("Finished") : msg("In progress"), dayOf(summary.seenAt)],
    }));

/** A game in which a clock may be running comes before an invitation or a notice. */
function urgencyOf(card: GameCard): number {
  if (!pendingActionOf(card, me.account?.player.id)) return 0;
  return card.status === "playing" ? 2 : 1;
}

/**
 * First what waits for this player, then their other unfinished games, then the finished ones, the latest on top.
 * Of their games on the site, the stored summaries are shown only while the site has not answered.
 */
export function ownRows(history: readonly GameCard[]): GameRow[] {
  const isOnSite = ({ path }: StoredSummary): boolean => parseGamePath(path)?.slot === OWN_SLOT;
  const stored = listSummaries().filter((summary) => me.games === undefined || !isOnSite(summary));
  const cards = new Map([...me.ended, ...history].map((card) => [card.id, card]));
  // A finished game that wants something is listed with the unfinished ones.
  const current = (me.games ?? []).filter(
    (card) => card.status !== "over" || pendingActionOf(card, me.account?.player.id),
  );
  for (const { id } of current) cards.delete(id);
  const finished = [
    ...[...cards.values()].map((card) => ({ at: card.at, row: rowOfCard(card) })),
    ...stored
      .filter(({ status }) => status === "over")
      .map((summary) => ({ at: summary.seenAt, row: rowOfSummary(summary) })),
  ];
  return [
    ...current.toSorted((a, b) => urgencyOf(b) - urgencyOf(a)).map(rowOfCard),
    ...stored.filter(({ status }) => status !== "over").map(rowOfSummary),
    ...finished.toSorted((a, b) => b.at - a.at).map(({ row }) => row),
  ];
}
