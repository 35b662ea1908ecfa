// What a person does next, going by what their page shows. That may be out of date, so many commands are refused.
import { OFFERS } from "../../../engine/match/events.ts";
import { isRematchAgreed } from "../../../engine/match/offers.ts";
import { positionOf, seatOf, statusOf } from "../../../engine/match/state.ts";

export const WALK_AWAY = Symbol("walk away");

/** A command without its `id` and `after`, or `WALK_AWAY`, or nothing. `plan` is how the game is meant to go. */
export function choose(world, match, player, plan) {
  const seat = seatOf(match, player);
  const status = statusOf(match);
  if (status === "waiting") return beforeTheStart(world, match, seat, plan);
  if (seat === undefined) return undefined;
  if (status === "over") return afterTheEnd(world, match, seat, plan);
  const isOut = !match.rules.seatsInPlay(positionOf(match)).includes(seat);
  return isOut ? undefined : (negotiate(world, match, seat, plan) ?? play(world, match, seat, plan));
}

function beforeTheStart(world, { rules }, seat, { offerRate }) {
  if (seat === undefined) {
    return { type: "join", colour: world.chance(0.3) ? world.random.pick(rules.colours) : undefined };
  }
  if (world.chance(0.05 * offerRate)) return { type: "leave" };
  return world.chance(0.01) ? { type: "cancel" } : undefined;
}

function negotiate(world, { offers }, seat, { offerRate }) {
  const offer = OFFERS.find((kind) => offers[kind]);
  if (offer && world.chance(offers[offer].agreed.includes(seat) ? 0.05 * offerRate : 0.7)) {
    return { type: world.chance(offer === "draw" ? 0.2 : 0.6) ? "accept" : "decline", offer };
  }
  if (world.chance(0.02 * offerRate))
    return { type: "offer", offer: world.random.pick(["draw", "takeback"]) };
  return world.chance(0.002) ? { type: "abort" } : undefined;
}

function play(world, match, seat, { events, ending }) {
  const { rules, seq, offerers } = match;
  const position = positionOf(match);
  if (position.toMove !== seat) return undefined;
  if (seq >= events && ending === "walk away") return WALK_AWAY;
  if (seq >= events + (ending === "draw" ? 10 : 0)) return { type: "resign" };
  if (seq >= events && !offerers.includes(seat)) return { type: "offer", offer: "draw" };
  // Now and then a move from another position, which the rules will seldom allow.
  const from = world.chance(0.01) ? world.random.pick(match.steps).position : position;
  return { type: "move", move: rules.formatMove(world.random.pick(rules.legalMoves(from))) };
}

function afterTheEnd(world, match, seat, { rematch }) {
  const { offers, offerers, steps } = match;
  if (!rematch || steps.length === 0 || isRematchAgreed(match)) return undefined;
  if (!offers.rematch) return offerers.includes(seat) ? undefined : { type: "offer", offer: "rematch" };
  if (offers.rematch.agreed.includes(seat)) return undefined;
  return { type: world.chance(0.8) ? "accept" : "decline", offer: "rematch" };
}
