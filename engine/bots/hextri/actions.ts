// Move generation for the search. An action is packed into one integer. To keep the lists short, only one of
// the pieces on a field is listed, and only the best field pays.
import { CRYSTAL } from "../../hextri/position.ts";
import { ACTED, CRYSTAL_LEFT, LEADER, RESERVE, TEAM, type State } from "./state.ts";

export const PRODUCE = 1;
/** Any piece's step, a leader's double step, or an entry. */
export const GO = 2;
export const ATTACK = 3;
export const BREAK = 4;
export const END = 5;

/** `detail` is the attacked seat, or the middle field of a leader's double step. */
const actionOf = (kind: number, piece: number, field: number, price = 0, detail = 0): number =>
  kind | (piece << 3) | (field << 7) | (price << 16) | (detail << 18);
export const kindIn = (action: number): number => action & 7;
export const pieceIn = (action: number): number => (action >> 3) & 15;
export const fieldIn = (action: number): number => (action >> 7) & 511;
export const priceIn = (action: number): number => (action >> 16) & 3;
export const detailIn = (action: number): number => action >> 18;

/** A buffer of this size holds any list of actions. */
export const MOST_ACTIONS = 512;

/** The most mana that a side can spend on one action of an ordinary turn. */
export function purseOf(state: State, seat: number): number {
  let most = 0;
  for (let piece = 0; piece < TEAM; piece++) {
    const field = state.fieldOf(seat, piece);
    if (field >= 0 && state.sidesOn(field) === 1 << seat) most = Math.max(most, state.mana(field));
  }
  return most;
}

/**
 * The field that pays for an action. It prefers mana that the move would abandon, and then the smallest
 * amount that is enough.
 */
export function payerOf(state: State, action: number): number {
  const seat = state.mover;
  const from = kindIn(action) === GO ? state.fieldOf(seat, pieceIn(action)) : -1;
  let payer = -1;
  for (let piece = 0; piece < TEAM; piece++) {
    const field = state.fieldOf(seat, piece);
    if (field < 0 || state.sidesOn(field) !== 1 << seat || state.mana(field) < priceIn(action)) continue;
    if (field === from && state.strength(seat, field) === 1) return field;
    if (payer < 0 || state.mana(field) < state.mana(payer)) payer = field;
  }
  return payer;
}

function addAttacks(
  state: State,
  seat: number,
  piece: number,
  purse: number,
  list: Int32Array,
  listed: number,
): number {
  const field = state.fieldOf(seat, piece);
  const foes = state.sidesOn(field) & ~(1 << seat);
  let count = listed;
  for (let target = 0; foes >> target !== 0; target++) {
    if (((foes >> target) & 1) === 0) continue;
    for (let stake = 1; stake <= 3 && stake <= purse; stake++)
      list[count++] = actionOf(ATTACK, piece, field, stake, target);
  }
  return count;
}

function addSteps(
  state: State,
  seat: number,
  piece: number,
  purse: number,
  list: Int32Array,
  listed: number,
): number {
  const { next, hexes } = state.map;
  const from = state.fieldOf(seat, piece);
  const price = piece === LEADER ? 0 : 1;
  if (price > purse || (state.sidesOn(from) !== 1 << seat && state.strength(seat, from) === 1)) return listed;
  let count = listed;
  for (const via of next[from]!) {
    if (via >= hexes && state.sidesOn(via) !== 0) continue;
    list[count++] = actionOf(GO, piece, via, price);
    if (piece !== LEADER || purse === 0 || (state.sidesOn(via) !== 0 && state.strength(seat, via) === 0))
      continue;
    for (const to of next[via]!) {
      if (to !== from && (to < hexes || state.sidesOn(to) === 0))
        list[count++] = actionOf(GO, piece, to, 1, via);
    }
  }
  return count;
}

/** Appends one piece's actions to `list`, which has `listed` entries. Returns the new count. */
export function addActionsOf(
  state: State,
  seat: number,
  piece: number,
  purse: number,
  list: Int32Array,
  listed: number,
): number {
  const field = state.fieldOf(seat, piece);
  if (field >= 0)
    return addSteps(state, seat, piece, purse, list, addAttacks(state, seat, piece, purse, list, listed));
  if (field !== RESERVE || purse === 0) return listed;
  let count = listed;
  for (const tri of state.map.rim) if (state.sidesOn(tri) === 0) list[count++] = actionOf(GO, piece, tri, 1);
  return count;
}

/** Whether a lower-numbered piece, from `first` on, is in the same place and has not acted yet. */
function hasTwin(state: State, seat: number, piece: number, first: number): boolean {
  for (let other = first; other < piece; other++) {
    if (state.fieldOf(seat, other) === state.fieldOf(seat, piece) && !state.hasActed(other)) return true;
  }
  return false;
}

const SCRATCH = new Int32Array(MOST_ACTIONS);
const LISTED = new Int32Array(MOST_ACTIONS);

function canAnyPieceAct(state: State, seat: number, purse: number): boolean {
  for (let piece = 0; piece < TEAM; piece++) {
    if (!state.hasActed(piece) && addActionsOf(state, seat, piece, purse, SCRATCH, 0) > 0) return true;
  }
  return false;
}

/** Returns false for a side that has not opened yet, because openings are chosen outside this search. */
export function canAct(state: State, seat: number): boolean {
  if (state.fieldOf(seat, LEADER) < 0) return false;
  if (state.isCrystalTurn) return canAnyPieceAct(state, seat, state.row[CRYSTAL_LEFT]!);
  for (let piece = 0; piece < TEAM; piece++) {
    const field = state.fieldOf(seat, piece);
    if (field >= 0 && field < state.map.hexes && state.sidesOn(field) === 1 << seat) return true;
  }
  return canAnyPieceAct(state, seat, purseOf(state, seat));
}

/** Writes the mover's actions into `list`, and returns their count. */
export function listActions(state: State, list: Int32Array): number {
  const { mover: seat, isCrystalTurn, row } = state;
  const purse = isCrystalTurn ? row[CRYSTAL_LEFT]! : purseOf(state, seat);
  let count = 0;
  for (let piece = 0; piece < TEAM; piece++) {
    if (state.hasActed(piece) || hasTwin(state, seat, piece, LEADER + 1)) continue;
    count = addActionsOf(state, seat, piece, purse, list, count);
    const field = state.fieldOf(seat, piece);
    if (isCrystalTurn || field < 0 || field >= state.map.hexes || state.sidesOn(field) !== 1 << seat)
      continue;
    if (hasTwin(state, seat, piece, LEADER)) continue;
    list[count++] = actionOf(PRODUCE, piece, field);
    if (state.mana(field) >= CRYSTAL && canAnyPieceAct(state, seat, CRYSTAL))
      list[count++] = actionOf(BREAK, piece, field);
  }
  if (isCrystalTurn && (purse < CRYSTAL || row[ACTED] !== 0)) list[count++] = END;
  return count;
}

/** The mover's actions as an ordinary array, for code where speed does not matter. */
export const actionsOf = (state: State): number[] => [...LISTED.subarray(0, listActions(state, LISTED))];
