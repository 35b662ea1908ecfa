// All that follows from what the board is told, worked out once for each view.
import { boardOf, type Board } from "../../engine/hextri/board.ts";
import { check } from "../../engine/hextri/legality.ts";
import { parseMove, type Move } from "../../engine/hextri/notation.ts";
import type { HextriPosition } from "../../engine/hextri/position.ts";
import { threatsIn, type Threat } from "../../engine/hextri/threats.ts";
import { play } from "../../engine/hextri/turn.ts";
import type { BoardView } from "../kit.ts";
import { moveOf } from "./narration.ts";
import { allTokens, type Token } from "./tokens.ts";

export interface Scene {
  readonly view: BoardView<HextriPosition>;
  /** With a move that has been sent already made, unless a die has yet to decide it. */
  readonly position: HextriPosition;
  readonly board: Board;
  readonly tokens: readonly Token[];
  /** To each seat's leader. */
  readonly threats: readonly (readonly Threat[])[];
  /** The moves to mark. */
  readonly recent: readonly Move[];
  readonly pending: Move | undefined;
  /** Whether this screen can make a move just now. */
  readonly canMove: boolean;
}

export function sceneOf(view: BoardView<HextriPosition>): Scene {
  const pending = view.pendingMove === undefined ? undefined : parseMove(view.pendingMove);
  const isMade =
    pending &&
    pending.type !== "attack" &&
    view.position.toMove === view.seat &&
    !check(view.position, pending);
  const position = isMade ? play(view.position, pending, undefined) : view.position;
  return {
    view,
    position,
    board: boardOf(position.board),
    tokens: allTokens(position),
    threats: threatsIn(position),
    recent: pending ? [pending] : view.recent.map(moveOf),
    pending,
    canMove: view.isPresent && !pending && view.seat === position.toMove,
  };
}

/** The seats whose leaders are in danger. */
export const endangered = (position: HextriPosition): number[] =>
  threatsIn(position).flatMap((toLeader, seat) => (toLeader.length > 0 ? [seat] : []));
