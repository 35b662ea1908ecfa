// Offers of a draw, a takeback or a rematch. Each needs everyone's consent, and all three work in the same way.
import { countOf, itemAt, range } from "../lists.ts";
import { refuse } from "../protocol/errors.ts";
import { LIMITS } from "../protocol/limits.ts";
import { ok, type Result } from "../result.ts";
import type { Position } from "../rules.ts";
import type { CommandOf } from "./commands.ts";
import type { EventData, OfferKind } from "./events.ts";
import { requireInPlay, NOT_SEATED, refuseIfStale } from "./preconditions.ts";
import { seatOf, statusOf, type Match, type Offer } from "./state.ts";

const NO_OFFER = refuse("no-offer", "There is no such offer to answer.");

/** The player's seat, if the player may make or answer this kind of offer now. */
function requireMayNegotiate(match: Match, player: string, kind: OfferKind): Result<number> {
  if (kind !== "rematch") {
    const found = requireInPlay(match, player);
    return found.ok ? ok(found.value.seat) : found;
  }
  const seat = seatOf(match, player);
  if (seat === undefined) return NOT_SEATED;
  if (match.steps.length === 0) return refuse("not-started", "The game has not started.");
  if (statusOf(match) !== "over")
    return refuse("not-over", "A rematch can be offered once the game is over.");
  return isRematchAgreed(match) ? refuse("already-agreed", "A rematch has been agreed.") : ok(seat);
}

export const isRematchAgreed = ({ offers, created }: Match): boolean =>
  offers.rematch?.agreed.length === created.players;

/** The seats that have yet to answer an offer. */
export function askedSeats({ rules, created, steps, offers: { draw, takeback, rematch } }: Match): number[] {
  if (rematch) return range(created.players).filter((seat) => !rematch.agreed.includes(seat));
  const isOpenTo = (seat: number): boolean =>
    [draw, takeback].some((open) => open && !open.agreed.includes(seat));
  return (draw ?? takeback) ? rules.seatsInPlay(itemAt(steps, -1).position).filter(isOpenTo) : [];
}

/**
 * The `seq` of the position before this seat's latest turn. There is none if going back would return a player
 * who has left.
 */
export function seqBeforeLastTurn({ rules, steps }: Match, seat: number): number | undefined {
  const isOwn = (index: number): boolean => {
    const event = steps[index]?.event;
    return event?.type === "moved" && event.seat === seat;
  };
  let first = steps.findLastIndex((_, index) => isOwn(index));
  if (first < 0) return undefined;
  const positionAt = (index: number): Position => itemAt(steps, index).position;
  while (isOwn(first - 1) && rules.turnGoesOn(positionAt(first - 2), positionAt(first - 1))) first -= 1;
  const undone = steps.slice(first);
  return undone.every(({ event }) => event.type === "moved") ? itemAt(steps, first - 1).event.seq : undefined;
}

export function offer(match: Match, command: CommandOf<"offer">): Result<EventData[]> {
  const kind = command.offer;
  const found = requireMayNegotiate(match, command.player, kind);
  if (!found.ok) return found;
  const seat = found.value;
  const stale =
    kind !== "rematch" && command.after !== undefined && refuseIfStale(match, { after: command.after });
  if (stale) return stale;
  const open = match.offers[kind];
  // Two simultaneous offers of a draw or a rematch count as agreement. Two takebacks do not, because they go
  // back to different turns.
  if (open && kind !== "takeback") return agree(match, kind, open, seat);
  if (open) return refuse("already-offered", "A takeback has been asked for. Answer that first.");
  if (kind === "takeback") {
    if (match.created.rated) return refuse("rated-game", "Nothing is taken back in a rated game.");
    if (seqBeforeLastTurn(match, seat) === undefined) {
      return refuse("nothing-to-take-back", "You have no turn that could be taken back.");
    }
  }
  // Without a limit, the leading player could fill the log with offers, and so stop the game.
  return countOf(match.offerers, seat) < LIMITS.offersInAPosition
    ? ok([{ type: "offered", offer: kind, seat }])
    : refuse("too-many-offers", `You have made ${LIMITS.offersInAPosition} offers since the last move.`);
}

export function accept(match: Match, command: CommandOf<"accept">): Result<EventData[]> {
  const seat = requireMayNegotiate(match, command.player, command.offer);
  if (!seat.ok) return seat;
  const open = match.offers[command.offer];
  // An offer newer than `after` is not the one that the player saw, which has lapsed.
  if (!open || open.seq > (command.after ?? Infinity)) return NO_OFFER;
  return agree(match, command.offer, open, seat.value);
}

/** Declines an offer. If the sender made the offer, this withdraws it. */
export function decline(match: Match, command: CommandOf<"decline">): Result<EventData[]> {
  const seat = requireMayNegotiate(match, command.player, command.offer);
  if (!seat.ok) return seat;
  return match.offers[command.offer]
    ? ok([{ type: "declined", offer: command.offer, seat: seat.value }])
    : NO_OFFER;
}

function agree(match: Match, kind: OfferKind, open: Offer, seat: number): Result<EventData[]> {
  if (open.agreed.includes(seat)) return refuse("already-agreed", "You have already agreed to this.");
  const accepted: EventData = { type: "accepted", offer: kind, seat };
  const playing = match.rules.seatsInPlay(itemAt(match.steps, -1).position);
  const isAgreed = playing.every((each) => each === seat || open.agreed.includes(each));
  // A rematch is a new stream, so a reactor creates it.
  if (kind === "rematch" || !isAgreed) return ok([accepted]);
  if (kind === "draw") return ok([accepted, { type: "drawn" }]);
  const to = seqBeforeLastTurn(match, open.seat);
  return to === undefined ? NO_OFFER : ok([accepted, { type: "taken-back", to }]);
}
