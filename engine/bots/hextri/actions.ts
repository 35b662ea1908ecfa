// Move generation for the search. An action is packed into one integer. To keep the lists short, only one of
// the pieces on a field is listed, and the field that pays is left open.
import { CRYSTAL } from "../../hextri/position.ts";
import { ACTED, CRYSTAL_LEFT, LEADER, RESERVE, PIECES_PER_SIDE, type SearchState } from "./state.ts";

export const PRODUCE = 1;
/** Any piece's step, a leader's double step, or an entry. */
export const GO = 2;
export const ATTACK = 3;
export const BREAK = 4;
export const END = 5;

/** `detail` is the attacked seat, or the middle field of a leader's double step. */
const encodeAction = (kind: number, piece: number, field: number, price = 0, detail = 0): number =>
  kind | (piece << 3) | (field << 7) | (price << 16) | (detail << 18);
export const actionKind = (action: number): number => action & 7;
export const actionPiece = (action: number): number => (action >> 3) & 15;
export const actionField = (action: number): number => (action >> 7) & 511;
export const actionPrice = (action: number): number => (action >> 16) & 3;
export const actionDetail = (action: number): number => (action >> 18) & 511;
/** The piece whose field pays, or -1 if that is left to `payerOf`. */
export const actionPayer = (action: number): number => (action >> 27) - 1;
export const withPayer = (action: number, piece: number): number => action | ((piece + 1) << 27);

/** A buffer of this size holds any list of actions. */
export const MAX_ACTIONS = 512;

/** The most mana that a side can spend on one action of an ordinary turn. */
export function spendableMana(state: SearchState, seat: number): number {
  let most = 0;
  for (let piece = 0; piece < PIECES_PER_SIDE; piece++) {
    const field = state.fieldOf(seat, piece);
    if (field >= 0 && state.sidesOn(field) === 1 << seat) most = Math.max(most, state.mana(field));
  }
  return most;
}

function addAttacks(
  state: SearchState,
  seat: number,
  piece: number,
  spendable: number,
  list: Int32Array,
  listed: number,
): number {
  const field = state.fieldOf(seat, piece);
  const enemies = state.sidesOn(field) & ~(1 << seat);
  let count = listed;
  for (let target = 0; enemies >> target !== 0; target++) {
    if (((enemies >> target) & 1) === 0) continue;
    for (let stake = 1; stake <= 3 && stake <= spendable; stake++)
      list[count++] = encodeAction(ATTACK, piece, field, stake, target);
  }
  return count;
}

function addSteps(
  state: SearchState,
  seat: number,
  piece: number,
  spendable: number,
  list: Int32Array,
  listed: number,
): number {
  const { next, hexes } = state.map;
  const from = state.fieldOf(seat, piece);
  const price = piece === LEADER ? 0 : 1;
  if (price > spendable || (state.sidesOn(from) !== 1 << seat && state.strength(seat, from) === 1))
    return listed;
  let count = listed;
  for (const via of next[from]!) {
    if (via >= hexes && state.sidesOn(via) !== 0) continue;
    list[count++] = encodeAction(GO, piece, via, price);
    if (piece !== LEADER || spendable === 0 || (state.sidesOn(via) !== 0 && state.strength(seat, via) === 0))
      continue;
    for (const to of next[via]!) {
      if (to !== from && (to < hexes || state.sidesOn(to) === 0))
        list[count++] = encodeAction(GO, piece, to, 1, via);
    }
  }
  return count;
}

/** Appends one piece's actions to `list`, which has `listed` entries. Returns the new count. */
export function addActionsOf(
  state: SearchState,
  seat: number,
  piece: number,
  spendable: number,
  list: Int32Array,
  listed: number,
): number {
  const field = state.fieldOf(seat, piece);
  if (field >= 0)
    return addSteps(
      state,
      seat,
      piece,
      spendable,
      list,
      addAttacks(state, seat, piece, spendable, list, listed),
    );
  if (field !== RESERVE || spendable === 0) return listed;
  let count = listed;
  for (const tri of state.map.rim)
    if (state.sidesOn(tri) === 0) list[count++] = encodeAction(GO, piece, tri, 1);
  return count;
}

/** Whether a lower-numbered piece, from `first` on, is in the same place and has not acted yet. */
function hasEquivalentPiece(state: SearchState, seat: number, piece: number, first: number): boolean {
  for (let other = first; other < piece; other++) {
    if (state.fieldOf(seat, other) === state.fieldOf(seat, piece) && !state.hasActed(other)) return true;
  }
  return false;
}

const SCRATCH = new Int32Array(MAX_ACTIONS);
const LISTED = new Int32Array(MAX_ACTIONS);

function canAnyPieceAct(state: SearchState, seat: number, spendable: number): boolean {
  for (let piece = 0; piece < PIECES_PER_SIDE; piece++) {
    if (!state.hasActed(piece) && addActionsOf(state, seat, piece, spendable, SCRATCH, 0) > 0) return true;
  }
  return false;
}

/** Returns false for a side that has not opened yet, because openings are chosen outside this search. */
export function canAct(state: SearchState, seat: number): boolean {
  if (state.fieldOf(seat, LEADER) < 0) return false;
  if (state.isCrystalTurn) return canAnyPieceAct(state, seat, state.data[CRYSTAL_LEFT]!);
  for (let piece = 0; piece < PIECES_PER_SIDE; piece++) {
    const field = state.fieldOf(seat, piece);
    if (field >= 0 && field < state.map.hexes && state.sidesOn(field) === 1 << seat) return true;
  }
  return canAnyPieceAct(state, seat, spendableMana(state, seat));
}

/** Writes the mover's actions into `list`, and returns their count. */
export function listActions(state: SearchState, list: Int32Array): number {
  const { mover: seat, isCrystalTurn, data } = state;
  const spendable = isCrystalTurn ? data[CRYSTAL_LEFT]! : spendableMana(state, seat);
  let count = 0;
  for (let piece = 0; piece < PIECES_PER_SIDE; piece++) {
    if (state.hasActed(piece) || hasEquivalentPiece(state, seat, piece, LEADER + 1)) continue;
    count = addActionsOf(state, seat, piece, spendable, list, count);
    const field = state.fieldOf(seat, piece);
    if (isCrystalTurn || field < 0 || field >= state.map.hexes || state.sidesOn(field) !== 1 << seat)
      continue;
    if (hasEquivalentPiece(state, seat, piece, LEADER)) continue;
    list[count++] = encodeAction(PRODUCE, piece, field);
    if (state.mana(field) >= CRYSTAL && canAnyPieceAct(state, seat, CRYSTAL))
      list[count++] = encodeAction(BREAK, piece, field);
  }
  if (isCrystalTurn && (spendable < CRYSTAL || data[ACTED] !== 0)) list[count++] = END;
  return count;
}

/** The mover's actions as an ordinary array, for code where speed does not matter. */
export const actionsOf = (state: SearchState): number[] => [
  ...LISTED.subarray(0, listActions(state, LISTED)),
];
