// Scores the moves of an endgame, so that the search first tries the one that is quickest to prove a win.
import { CELLS, COLOUR, moveCell, moveFace, moveTile, PATTERN_DELTA, STEPS } from "../lookup-tables.ts";
import type { EndgameBoard, Side } from "./board.ts";

// What a space beside the move becomes, by who holds a tile that fits it then.
const DEAD = 0;
const FORCED_FOR_MOVER = 1;
const FORCED_FOR_OPPONENT = 2;
const FREE_FOR_OPPONENT = 3;
const FREE_FOR_MOVER = 4;
const FREE_FOR_BOTH = 5;

/**
 * The weights are fitted to the node counts of the moves in 20,000 searched positions. They change only the
 * speed. Pairs are for the mover's colour and the opponent's.
 */
const LEADING = {
  history: 2,
  /** For a tile with the colour, for each point of its line, and for the square root of the points gained. */
  colour: [-11, 137],
  points: [-2, -3],
  gain: [281, -16],
  /** For forcing a tile of the mover and of the opponent, and again if that tile has the opponent's colour. */
  forces: [19, 81],
  forcesColour: [215, 133],
  /** By kind of space, as a pair: for each tile of a line that ended there before, and of the move's own line. */
  oldEnd: [0, 17, 9, -6, 8, -5, 0, 3, 3, 2, -3, -1],
  newEnd: [-5, 10, 3, -14, 1, -2, -2, 1, -7, 4, -6, -5],
};
const TRAILING: typeof LEADING = {
  history: 24,
  colour: [8, 43],
  points: [8, -11],
  gain: [156, -79],
  forces: [-16, -32],
  forcesColour: [83, 2],
  oldEnd: [-2, 4, 25, -2, 24, 2, -20, -13, 5, -7, 2, -16],
  newEnd: [7, 16, 22, -23, 17, 4, 9, 21, 1, 7, 6, 7],
};

const HISTORY_SIZE = 1 << 14;
const historyIndex = (move: number): number => (moveCell(move) + moveFace(move) * 1103) & (HISTORY_SIZE - 1);

export class MoveOrder {
  readonly #board: EndgameBoard;
  /** The history heuristic: how often each move has won, weighted by depth. Indexed by a hash of the move. */
  readonly #history = new Float32Array(HISTORY_SIZE);

  constructor(board: EndgameBoard) {
    this.#board = board;
  }

  reward(move: number): void {
    this.#history[historyIndex(move)]! += this.#board.tilesLeft * this.#board.tilesLeft;
  }

  /** `isLeading` says whether the scores as they stand reach the side's goal. */
  score(move: number, side: Side, isLeading: boolean): number {
    const board = this.#board;
    const { grid, fitting } = board;
    const weights = isLeading ? LEADING : TRAILING;
    const own = board.lines[side]!;
    const other = board.lines[side ^ 1]!;
    const ownPoints = own.pointsOf(move);
    const otherPoints = other.pointsOf(move);
    const unplayed = board.unplayed ^ board.bitOf[moveTile(move)]!;
    const hand = board.hand(side) & unplayed;
    const history = this.#history[historyIndex(move)]!;
    let score = history === 0 ? 0 : weights.history * Math.log(1 + history);
    if (ownPoints > 0) score += weights.colour[0]! + weights.points[0]! * ownPoints;
    if (otherPoints > 0) score += weights.colour[1]! + weights.points[1]! * otherPoints;
    if (ownPoints > own.score) score += weights.gain[0]! * Math.sqrt(ownPoints - own.score);
    if (otherPoints > other.score) score += weights.gain[1]! * Math.sqrt(otherPoints - other.score);

    let ownForced = 0;
    let otherForced = 0;
    for (let direction = 0; direction < 6; direction++) {
      const space = (moveCell(move) + STEPS[direction]!) & (CELLS - 1);
      if (!grid.isEmpty(space)) continue;
      const edge = moveFace(move) * 8 + direction;
      const pattern = grid.pattern(space);
      const tiles = fitting[pattern + PATTERN_DELTA[edge]!]! & unplayed;
      const kind = kindOfSpace(tiles, hand, grid.neighbours(space) >= 2);
      if (kind === FORCED_FOR_MOVER) ownForced |= tiles & hand;
      else if (kind === FORCED_FOR_OPPONENT) otherForced |= tiles;
      if (COLOUR[edge] === own.colour) score += weights.newEnd[2 * kind]! * ownPoints;
      else if (COLOUR[edge] === other.colour) score += weights.newEnd[2 * kind + 1]! * otherPoints;
      if (pattern === 0 || (fitting[pattern]! & unplayed) === 0) continue;
      score += weights.oldEnd[2 * kind]! * own.lengthAt(space);
      score += weights.oldEnd[2 * kind + 1]! * other.lengthAt(space);
    }

    const withOtherColour = board.withColour[side ^ 1]!;
    if (ownForced !== 0) score += weights.forces[0]!;
    if (otherForced !== 0) score += weights.forces[1]!;
    if (ownForced & withOtherColour) score += weights.forcesColour[0]!;
    if (otherForced & withOtherColour) score += weights.forcesColour[1]!;
    return score;
  }
}

/** `tiles` fit the space. If both sides could fill a forced space, the mover does. */
function kindOfSpace(tiles: number, hand: number, isForced: boolean): number {
  if (tiles === 0) return DEAD;
  if (isForced) return tiles & hand ? FORCED_FOR_MOVER : FORCED_FOR_OPPONENT;
  if ((tiles & hand) === 0) return FREE_FOR_OPPONENT;
  return tiles & ~hand ? FREE_FOR_BOTH : FREE_FOR_MOVER;
}
