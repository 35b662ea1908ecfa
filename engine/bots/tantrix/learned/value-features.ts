// The inputs of the value network. They describe a position in which a free move is due, as the mover sees it.
// Most are one-hot. Where a feature matters more on a longer line, its value is that length.
import { TILES } from "../../../tantrix/tiles.ts";
import { FeatureLayout, type SparseVector } from "../../network/sparse-vector.ts";
import { BAG } from "../board.ts";
import { countBits, distanceBetween, FAR } from "../lookup-tables.ts";
import { indexOfDifference, SIDES, type Analysis } from "./analysis.ts";
import { countHeld, SHAPES, TILES_WITH_LINK } from "./feature-tables.ts";
import { DELAYS, FIT_CLASSES, LINK_CLASSES } from "./spaces.ts";
import { UNRANKED, type LineEnd, type VirtualLine, type VirtualLines } from "./virtual-lines.ts";

/** Lengths and points are multiplied by this, to keep the inputs near 1. */
const PER_TILE = 0.1;
const MAX_LEAD = 12;
const MAX_OPEN = 24;
/** Other lines count as near an end up to this distance. */
const NEAR = 3;

const layout = new FeatureLayout();
const TILES_LEFT = layout.reserve(TILES.length + 1);
const LEAD = layout.reserve(2 * MAX_LEAD + 1);
const VIRTUAL_LEAD = layout.reserve(2 * MAX_LEAD + 1);
const OPEN_SPACES = layout.reserve(MAX_OPEN / 2 + 1);
const FORCED_DELAY = layout.reserve(DELAYS);

// These have one range for each side.
const SCORE = layout.reserve(SIDES);
const HAND_SIZE = layout.reserve(SIDES * 7);
const SCORE_ABOVE_LINES = layout.reserve(SIDES * 2);
/** The tiles with the side's colour, by their place (its hand, the other hand, the bag) and their shape. */
const SUPPLY = layout.reserve(SIDES * 3 * SHAPES);

// These have one range for each side and rank.
const LINES = SIDES * UNRANKED;
const LENGTH = layout.reserve(LINES * 2);
const LONGEST = layout.reserve(LINES);
const GAPS = layout.reserve(LINES * 2 * 4);
const POINTS_LEAD = layout.reserve(LINES * 2 * 9);
const END_DISTANCE = layout.reserve(LINES * (FAR + 1) * 2);
const END_DELAY = layout.reserve(LINES * (2 * DELAYS + 1));
const NEAR_LINE = layout.reserve(LINES * (NEAR + 1) * 2);
const GAP_DELAY = layout.reserve(SIDES * 2 * 2 * DELAYS);
const GAP_FIT = layout.reserve(SIDES * 2 * FIT_CLASSES);
const END_FIT = layout.reserve(SIDES * FIT_CLASSES);
const LOOP_POINTS_LEAD = layout.reserve(SIDES * NEAR * 9);
const LOOP_LINK = layout.reserve(SIDES * LINK_CLASSES);
const JOIN_LINK = layout.reserve(SIDES * LINK_CLASSES);
const END_STEPS = layout.reserve(SIDES * 2 * 4);
const GAP_STEPS = layout.reserve(SIDES * 2 * 4);
const NEAR_OTHER_SIDE = layout.reserve(FAR + 1);

export const VALUE_INPUTS = layout.size;

export function addValueFeatures(analysis: Analysis, features: SparseVector): void {
  const { board, spaces, lines } = analysis;
  const { mover, grid, hands } = board;
  const { scores } = board.lines;
  const own = lines[mover]!;
  const other = lines[1 - mover]!;
  const ownBest = Math.max(scores[mover]!, own.bestPoints);
  const otherBest = Math.max(scores[1 - mover]!, other.bestPoints);
  const inHands = countBits(hands[0]! | hands[2]!) + countBits(hands[1]! | hands[3]!);
  features.add(TILES_LEFT + board.bagSize + inHands);
  features.add(LEAD + indexOfDifference(scores[mover]! - scores[1 - mover]!, MAX_LEAD));
  features.add(VIRTUAL_LEAD + indexOfDifference(ownBest - otherBest, MAX_LEAD));
  features.add(OPEN_SPACES + (Math.min(spaces.open, MAX_OPEN) >> 1));
  for (let index = 0; index < grid.forced.size; index++)
    features.add(FORCED_DELAY + spaces.delays[grid.forced.cells[index]!]!, 0.5);
  addSide(analysis, 0, otherBest, features);
  addSide(analysis, 1, ownBest, features);
  if (own.rankedCount > 0 && other.rankedCount > 0) {
    const { first, last } = own.ranked[0]!;
    const line = other.ranked[0]!;
    features.add(NEAR_OTHER_SIDE + Math.min(distanceToEnds(first, line), distanceToEnds(last, line)));
  }
}

const distanceToEnds = ({ space }: LineEnd, { first, last }: VirtualLine): number =>
  Math.min(distanceBetween(space, first.space), distanceBetween(space, last.space));

/** `toBeat` is the other side's score, or its best virtual line's. */
function addSide(analysis: Analysis, side: number, toBeat: number, features: SparseVector): void {
  const { hands, mover, colours, lines: tracker, bagSize } = analysis.board;
  const seat = mover ^ side;
  const lines = analysis.lines[seat]!;
  const score = tracker.scores[seat]!;
  features.add(SCORE + side, score * PER_TILE);
  if (bagSize === 0)
    features.add(
      HAND_SIZE + side * 7 + Math.min(6, countBits(hands[seat * 2]!) + countBits(hands[seat * 2 + 1]!)),
    );
  if (score > lines.bestPoints) {
    features.add(SCORE_ABOVE_LINES + side * 2);
    features.add(SCORE_ABOVE_LINES + side * 2 + 1, (score - lines.bestPoints) * PER_TILE);
  }
  for (let shape = 0; shape < SHAPES; shape++) {
    const at = (colours[seat]! * SHAPES + shape) * 2;
    const supply = SUPPLY + (side * SHAPES + shape) * 3;
    features.add(supply, countHeld(TILES_WITH_LINK, at, hands, seat) / 3);
    features.add(supply + 1, countHeld(TILES_WITH_LINK, at, hands, 1 - seat) / 3);
    features.add(supply + 2, countHeld(TILES_WITH_LINK, at, hands, BAG) * PER_TILE);
  }
  for (let rank = 0; rank < lines.rankedCount; rank++) {
    const line = lines.ranked[rank]!;
    const slot = side * UNRANKED + rank;
    const kind = slot * 2 + Number(line.isLoop);
    features.add(LENGTH + kind, line.points * PER_TILE);
    if (rank < 2) {
      features.add(LONGEST + slot, line.longest * PER_TILE);
      features.add(GAPS + kind * 4 + Math.min(line.gaps, 3));
      features.add(POINTS_LEAD + kind * 9 + indexOfDifference((line.points - toBeat + 1) >> 1, 4));
      addGaps(analysis, line, side, features);
    }
    if (!line.isLoop) addEnds(analysis, lines, line, side, toBeat, features);
  }
}

/** Forced spaces come after the free ones. */
const delayClass = ({ board, spaces }: Analysis, space: number): number =>
  spaces.delays[space]! + (board.grid.isForced(space) ? DELAYS : 0);

/** A controlled space opens later the further it is from the forced space, as each fill forces the next. */
function addSteps(
  { board, spaces }: Analysis,
  space: number,
  at: number,
  value: number,
  features: SparseVector,
): void {
  const delay = spaces.delays[space]!;
  if (delay > 0 && !board.grid.isForced(space))
    features.add(at + (delay > 3 ? 4 : 0) + Math.min(4, spaces.steps[space]!) - 1, value);
}

/** For the ends of two lines, or of one, in neighbouring spaces: how they can be linked from either. */
function addLinks(
  { board, spaces }: Analysis,
  one: number,
  other: number,
  side: number,
  at: number,
  value: number,
  features: SparseVector,
): void {
  const colour = board.colours[board.mover ^ side]!;
  features.add(at + side * LINK_CLASSES + spaces.linkClass(one, other, colour), value);
  features.add(at + side * LINK_CLASSES + spaces.linkClass(other, one, colour), value);
}

/** A gap's value is what the line loses if it stays open. */
function addGaps(analysis: Analysis, line: VirtualLine, side: number, features: SparseVector): void {
  const kind = side * 2 + Number(line.isLoop);
  let end = line.first;
  let before = 0;
  for (let gap = 0; gap < line.gaps; gap++, end = end.opposite.across!) {
    before += end.length + 1;
    const atStake = line.isLoop ? line.length : Math.min(before, line.length - before + 1);
    const { space } = end.opposite;
    features.add(GAP_DELAY + kind * 2 * DELAYS + delayClass(analysis, space), atStake * PER_TILE);
    addSteps(analysis, space, GAP_STEPS + side * 8, atStake * PER_TILE, features);
    features.add(GAP_FIT + kind * FIT_CLASSES + analysis.spaces.fitClass(space), atStake * PER_TILE);
  }
}

function addEnds(
  analysis: Analysis,
  lines: VirtualLines,
  line: VirtualLine,
  side: number,
  toBeat: number,
  features: SparseVector,
): void {
  const { first, last, length, rank } = line;
  const slot = side * UNRANKED + rank;
  const liveEnds =
    addEnd(analysis, lines, first, side, features) + addEnd(analysis, lines, last, side, features);
  if (liveEnds < 2) return;
  const distance = distanceBetween(first.space, last.space);
  const { delays } = analysis.spaces;
  const isOpen = delays[first.space]! <= 1 && delays[last.space]! <= 1;
  features.add(END_DISTANCE + (slot * (FAR + 1) + distance) * 2 + Number(isOpen), length * PER_TILE);
  if (distance === 1 && 2 * (length + 2) > lines.bestPoints)
    addLinks(
      analysis,
      first.space,
      last.space,
      side,
      LOOP_LINK,
      (2 * (length + 2) - lines.bestPoints) * PER_TILE,
      features,
    );
  if (rank > 0 || distance > NEAR) return;
  const lead = indexOfDifference((2 * (length + distance + 1) - toBeat) >> 2, 4);
  features.add(LOOP_POINTS_LEAD + (side * NEAR + distance - 1) * 9 + lead);
}

/** Returns 1 if the end can still be extended, and otherwise 0. */
function addEnd(
  analysis: Analysis,
  { ends, endCount, bestPoints }: VirtualLines,
  { space, line }: LineEnd,
  side: number,
  features: SparseVector,
): number {
  const { rank, length } = line!;
  const slot = side * UNRANKED + rank;
  const isDead = analysis.spaces.isDead(space);
  features.add(END_DELAY + slot * (2 * DELAYS + 1) + (isDead ? 2 * DELAYS : delayClass(analysis, space)));
  if (isDead) return 0;
  if (rank === 0) addSteps(analysis, space, END_STEPS + side * 8, 1, features);
  if (rank === 0) features.add(END_FIT + side * FIT_CLASSES + analysis.spaces.fitClass(space));
  if (rank > 1) return 1;

  // The other line that this end would gain most from: a long one, and near.
  let most = 0;
  let nearest: LineEnd | undefined;
  for (let index = 0; index < endCount; index++) {
    const other = ends[index]!;
    const distance = distanceBetween(space, other.space);
    if (distance > NEAR || other.across || other.line === line) continue;
    const worth = (other.line!.length + 1) * (NEAR + 1 - distance);
    if (worth <= most || analysis.spaces.isDead(other.space)) continue;
    most = worth;
    nearest = other;
  }
  if (!nearest) return 1;
  const gain = length + nearest.line!.length + 2 - bestPoints;
  if (gain > 0 && rank < nearest.line!.rank && distanceBetween(space, nearest.space) === 1)
    addLinks(analysis, space, nearest.space, side, JOIN_LINK, gain * 2 * PER_TILE, features);
  const at = NEAR_LINE + (slot * (NEAR + 1) + distanceBetween(space, nearest.space)) * 2;
  const { delays } = analysis.spaces;
  const isOpen = delays[space]! <= 1 && delays[nearest.space]! <= 1;
  features.add(at + Number(isOpen), (Math.min(length, nearest.line!.length) + 1) * 2 * PER_TILE);
  return 1;
}
