// All that the lists know of a game, as a pure function of its log.
import { botTaskOf } from "../../engine/bots/task.ts";
import { DAY, deadlineOf, MINUTE } from "../../engine/match/clock.ts";
import { playersIn } from "../../engine/match/names.ts";
import { askedSeats } from "../../engine/match/offers.ts";
import { winnersOf } from "../../engine/match/outcome.ts";
import { belongsTo, isVoid, positionOf, statusOf, type Match } from "../../engine/match/state.ts";
import { isLive, termsOf } from "../../engine/match/terms.ts";
import type { GameCard } from "../../engine/protocol/cards.ts";
import type { GameLog } from "../game/game-log.ts";
import type { Row } from "../stores/view-store.ts";
import { cardKey, entry, LISTS, sortable } from "./lists.ts";
import { peopleIn, seatsOf, type StoredSeat } from "./seats.ts";

/** A card before the names are filled in. */
export interface StoredCard extends Omit<GameCard, "seats" | "reserved"> {
  readonly seats: readonly StoredSeat[];
  readonly reserved?: readonly string[];
}

export const isOffered = (match: Match): boolean =>
  match.created.listed === true && statusOf(match) === "waiting" && match.seats.length > 0;

export const offerLastsMs = ({ created }: Match): number => (isLive(created) ? MINUTE : 14 * DAY);

const hasResult = (match: Match): boolean => statusOf(match) === "over" && !isVoid(match);

export function cardOf(id: string, match: Match): StoredCard {
  const { created, rules, steps } = match;
  const position = positionOf(match);
  return {
    id,
    ...termsOf(created),
    seq: match.seq,
    at: position ? match.positionAt : match.at,
    status: statusOf(match),
    private: created.private,
    seats: seatsOf(match),
    reserved: created.reserved,
    championship: created.championship,
    toMove: position?.toMove ?? null,
    deadline: deadlineOf(match)?.at,
    asked: askedSeats(match),
    moves: steps.filter(({ event }) => event.type === "moved").length,
    winners: winnersOf(match),
    ...(position &&
      hasResult(match) && { position, scores: rules.scores(position), ending: steps.at(-1)?.event.type }),
    offeredUntil: isOffered(match) ? match.at + offerLastsMs(match) : undefined,
  };
}

/** Everyone who has or has had a seat, or has one kept for them. */
export function peopleOf(log: GameLog, { seq }: Match): string[] {
  return [...new Set(log.eventsAfter(0).slice(0, seq).flatMap(playersIn))];
}

/** A game never loses a row, so whoever writes these leaves nothing of an earlier state behind. */
export function rowsOfGame(id: string, match: Match, people: readonly string[]): Omit<Row, "seq">[] {
  const { created, steps } = match;
  const card = cardOf(id, match);
  const startedAt = steps[0]?.event.at;
  const rows: Omit<Row, "seq">[] = [{ ...cardKey(id), data: card }];
  const list = (name: string, rank: string | false | undefined): void =>
    void rows.push(entry(id, name, rank));

  if (created.listed) list(LISTS.lobby, card.offeredUntil !== undefined && sortable(card.offeredUntil));
  for (const player of people) {
    const isIn = card.status !== "over" && belongsTo(match, player);
    list(LISTS.unfinished(player), isIn && `${Number(card.status === "playing")}${sortable(created.at)}`);
  }
  if (created.bots || (startedAt !== undefined && (created.clock || created.listed))) {
    // A live game's deadline moves with every turn. Having each sweep look at it is cheaper than noting that.
    const deadline = deadlineOf(match);
    const isSoon = botTaskOf(match) ?? (deadline && isLive(created));
    list(LISTS.deadlines, isSoon ? sortable(startedAt ?? created.at) : deadline && sortable(deadline.at));
  }
  if (startedAt === undefined) return rows;

  // Rounded, so that most moves leave this row as it is.
  const activeAt = card.at - (card.at % (10 * MINUTE));
  if (!created.private)
    list(LISTS.playing, card.status === "playing" && sortable(activeAt) + sortable(startedAt));
  if (!hasResult(match)) return rows;

  const ended = `${sortable(card.at)}-${id}`;
  const players = peopleIn(card.seats);
  for (const player of players) list(LISTS.history(player), ended);
  for (const player of created.private ? [] : [undefined, ...players]) {
    for (const game of [undefined, created.game]) list(LISTS.archive(game, player), ended);
  }
  return rows;
}
