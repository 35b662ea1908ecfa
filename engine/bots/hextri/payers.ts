// Which field pays for an action outside a crystal turn.
import { actionKind, actionPayer, actionPiece, actionPrice, GO, withPayer } from "./actions.ts";
import { PIECES_PER_SIDE, type SearchState } from "./state.ts";

const canPay = (state: SearchState, field: number, action: number): boolean =>
  field >= 0 && state.sidesOn(field) === 1 << state.mover && state.mana(field) >= actionPrice(action);

/**
 * The field that pays for an action. Unless the action names one, it prefers mana that the move would abandon,
 * and then the smallest amount that is enough.
 */
export function payerOf(state: SearchState, action: number): number {
  const seat = state.mover;
  if (actionPayer(action) >= 0) return state.fieldOf(seat, actionPayer(action));
  const from = actionKind(action) === GO ? state.fieldOf(seat, actionPiece(action)) : -1;
  let payer = -1;
  for (let piece = 0; piece < PIECES_PER_SIDE; piece++) {
    const field = state.fieldOf(seat, piece);
    if (!canPay(state, field, action)) continue;
    if (field === from && state.strength(seat, field) === 1) return field;
    if (payer < 0 || state.mana(field) < state.mana(payer)) payer = field;
  }
  return payer;
}

/** The action, followed by a copy for each other field that can pay for it. */
export function withEachPayer(state: SearchState, action: number): number[] {
  if (state.isCrystalTurn || actionPrice(action) === 0) return [action];
  const byField = new Map([[payerOf(state, action), action]]);
  for (let piece = 0; piece < PIECES_PER_SIDE; piece++) {
    const field = state.fieldOf(state.mover, piece);
    if (canPay(state, field, action) && !byField.has(field)) byField.set(field, withPayer(action, piece));
  }
  return [...byField.values()];
}
