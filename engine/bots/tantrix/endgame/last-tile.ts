// Scores the moves of the game's last tile without playing them.
import type { EndgameBoard, Side } from "./board.ts";
import { edgeCell } from "./lines.ts";

/** A tile fits a space in at most two rotations. */
const movesOnSpace = new Int32Array(2);

/** A move of the last tile that leaves `side` with a margin of at least `goal`, or 0. */
export function winningLastMove(board: EndgameBoard, side: Side, goal: number, isForced: boolean): number {
  const { grid } = board;
  const lines = board.lines[side]!;
  // Scores never fall, so a side that is short of its goal must add to its own. Unless it has no line yet, it
  // can do that only at the end of one.
  const isOnlyAtEnds = !isForced && board.margin(side) < goal && lines.score > 0;
  const { cells, size } = isForced ? grid.forced : grid.free;
  const count = isOnlyAtEnds ? lines.endCount : size;
  for (let index = 0; index < count; index++) {
    const cell = isOnlyAtEnds ? edgeCell(lines.ends[index]!) : cells[index]!;
    if (!grid.isEmpty(cell)) continue;
    for (let at = board.movesAt(cell, board.unplayed, movesOnSpace, 0) - 1; at >= 0; at--)
      if (board.marginAfter(movesOnSpace[at]!, side) >= goal) return movesOnSpace[at]!;
  }
  return 0;
}
