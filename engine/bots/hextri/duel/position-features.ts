// The value network's inputs: the mover's side, the opponent's side, and what concerns both.
import { QUIET_MOVES_PER_SIDE } from "../../../hextri/scoring.ts";
import { FeatureLayout, type SparseVector } from "../../network/sparse-vector.ts";
import { CRYSTAL_FROM, CRYSTAL_LEFT, LEADER, PIECES_PER_SIDE, POINTS, QUIET, RESERVE } from "../state.ts";
import type { SearchState } from "../state.ts";
import { FeatureTable, MANA_BAND_COUNT, manaBand } from "./feature-table.ts";
import { addSideFeatures, SIDE_INPUTS } from "./side-features.ts";
import type { Side, Sides } from "./sides.ts";

const layout = new FeatureLayout();
const MOVER = layout.reserve(SIDE_INPUTS);
const OPPONENT = layout.reserve(SIDE_INPUTS);
const QUIET_SHARE = layout.reserve(1);
const QUIET_TENTHS = new FeatureTable(layout, 10);
const POINT_LEAD = new FeatureTable(layout, 2);
const LEADERS_APART = new FeatureTable(layout, 12);
const BLOCKED_HEX = new FeatureTable(layout, 3, 3, 4);
const BLOCKED_MANA = new FeatureTable(layout, MANA_BAND_COUNT, 3);
const UNCLAIMED_MANA = new FeatureTable(layout, 3, 3, 3);
const CRYSTAL_MANA = new FeatureTable(layout, 10);
const CRYSTAL_HEX_LOST = layout.reserve(1);
const READY_LEADER = new FeatureTable(layout, 4);
const READY_PIECE = new FeatureTable(layout, 4, 4);

export const POSITION_INPUTS = layout.size;

/** More than the features of any position: those of 18 pieces and 61 HEXes. */
export const MAX_POSITION_FEATURES = 256;

/** Replaces `features` by those of a duel that is not over. `sides` must have read it. */
export function readPositionFeatures(
  state: SearchState,
  { mover, opponent }: Sides,
  features: SparseVector,
): void {
  const { data } = state;
  features.clear();
  addSideFeatures(state, mover, opponent, MOVER, features);
  addSideFeatures(state, opponent, mover, OPPONENT, features);
  features.add(LEADERS_APART.at(state.distance(mover.leader, opponent.leader)));
  const quiet = data[QUIET]! / (2 * QUIET_MOVES_PER_SIDE);
  features.add(QUIET_SHARE, quiet);
  if (quiet >= 0.1) features.add(QUIET_TENTHS.at((10 * quiet) | 0));
  const lead = data[POINTS + mover.seat]! - data[POINTS + opponent.seat]!;
  if (lead !== 0) features.add(POINT_LEAD.at(lead > 0 ? 1 : 0));
  for (let hex = 0; hex < state.map.hexes; hex++) {
    const sides = state.sidesOn(hex);
    if ((sides & (sides - 1)) !== 0) addBlockedHex(state, mover, opponent, hex, features);
    else if (sides === 0 && state.mana(hex) > 0) features.add(unclaimedMana(state, mover, opponent, hex));
  }
  if (state.isCrystalTurn) addCrystalTurn(state, mover, opponent, features);
}

function addBlockedHex(
  state: SearchState,
  mover: Side,
  opponent: Side,
  hex: number,
  features: SparseVector,
): void {
  const own = state.strength(mover.seat, hex);
  const others = state.strength(opponent.seat, hex);
  const leaders = (hex === mover.leader ? 1 : 0) + (hex === opponent.leader ? 2 : 0);
  features.add(BLOCKED_HEX.at(own - 1, others - 1, leaders));
  features.add(BLOCKED_MANA.at(manaBand(state.mana(hex)), 1 + Math.sign(own - others)));
}

function unclaimedMana(state: SearchState, mover: Side, opponent: Side, hex: number): number {
  const own = Math.min(mover.stepsTo(state, hex), state.distance(mover.leader, hex));
  const others = Math.min(opponent.stepsTo(state, hex), state.distance(opponent.leader, hex));
  return UNCLAIMED_MANA.at(manaBand(state.mana(hex)) >> 1, own - 1, others - 1);
}

/** What is left of a crystal turn: its mana, and the pieces that have yet to act. */
function addCrystalTurn(
  state: SearchState,
  { seat, leader }: Side,
  opponent: Side,
  features: SparseVector,
): void {
  features.add(CRYSTAL_MANA.at(state.data[CRYSTAL_LEFT]!));
  if (state.sidesOn(state.data[CRYSTAL_FROM]!) !== 1 << seat) features.add(CRYSTAL_HEX_LOST);
  if (!state.hasActed(LEADER)) features.add(READY_LEADER.at(state.distance(leader, opponent.leader)));
  if (state.data[CRYSTAL_LEFT] === 0) return;
  for (let piece = LEADER + 1; piece < PIECES_PER_SIDE; piece++) {
    const field = state.fieldOf(seat, piece);
    if (state.hasActed(piece) || (field < 0 && field !== RESERVE)) continue;
    if (field === RESERVE) {
      features.add(READY_PIECE.at(3, state.map.fromRim[opponent.leader]! >> 1));
      continue;
    }
    const place = field >= state.map.hexes ? 0 : state.sidesOn(field) === 1 << seat ? 1 : 2;
    features.add(READY_PIECE.at(place, state.distance(opponent.leader, field)));
  }
}
