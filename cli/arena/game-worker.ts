// The entry point of the arena's worker threads, in which the built-in contenders think.
import { chooseMove, type Contender, type MoveRequest } from "../../engine/bots/arena-game.ts";
import type { TimedMove } from "./move-times.ts";

export function choose({ contender, request }: { contender: Contender; request: MoveRequest }): TimedMove {
  const start = performance.now();
  const move = chooseMove(contender, request, () => performance.now());
  return { move, ms: performance.now() - start };
}
