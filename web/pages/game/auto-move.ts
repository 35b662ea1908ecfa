import type { ReactiveController } from "lit";
import { itemAt } from "../../../engine/lists.ts";
import { settings } from "../../data/storage/settings.ts";
import { isPlaying } from "../../table/game-text.ts";
import type { GameView } from "../../table/game-view.ts";

/** Long enough to see the move before it. */
const PAUSE_MS = 600;

/** The move of this screen's player, if the rules leave them no other. */
function onlyMove(game: GameView): string | undefined {
  if (!isPlaying(game) || game.pendingMove) return undefined;
  const { rules, steps, positionSeq } = game.match;
  const { event, position } = itemAt(steps, -1);
  // Playing on by itself after an undo would make it impossible to undo any further.
  if (position.toMove !== game.seat || event.seq < positionSeq) return undefined;
  const moves = rules.legalMoves(position);
  return moves.length === 1 ? rules.formatMove(moves[0]) : undefined;
}

/** Makes a forced move for a player who has asked for that. Each is tried once, so a refusal is not met again and again. */
export function autoMove(game: () => GameView, make: (move: string) => void): ReactiveController {
  let tried: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const due = (): string | undefined => (settings().autoForced ? onlyMove(game()) : undefined);
  return {
    hostUpdated() {
      const seq = game().match.positionSeq;
      if (seq === tried || due() === undefined) return;
      tried = seq;
      clearTimeout(timer);
      timer = setTimeout(() => {
        const move = game().match.positionSeq === seq ? due() : undefined;
        if (move) make(move);
      }, PAUSE_MS);
    },
    hostDisconnected: () => clearTimeout(timer),
  };
}
