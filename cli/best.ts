import { STRONGEST, MAX_THINK_MS, type Level } from "../engine/bots/levels.ts";
import { think } from "../engine/bots/think.ts";
import { positionAfterMoves } from "../engine/inspect.ts";
import { refuse } from "../engine/protocol/errors.ts";
import { ok } from "../engine/result.ts";
import { answerLines } from "./answer-lines.ts";

export interface BestOptions {
  readonly level: Level;
  readonly seed: number;
  readonly ms?: number;
  readonly nodes?: number;
}

/**
 * `--ms` removes the strongest level's node limit. `--nodes` alone sets no time limit, so the result is
 * reproducible.
 */
function limitsOf({ level, ms, nodes }: BestOptions): { nodes?: number; ms?: number } {
  if (ms === undefined) return nodes === undefined ? { ms: MAX_THINK_MS } : { nodes };
  return { ms, nodes: nodes ?? (level === STRONGEST ? Infinity : undefined) };
}

export const best = (file: string | undefined, options: BestOptions): Promise<void> =>
  answerLines(file, (input) => {
    const found = positionAfterMoves(input);
    if (!found.ok) return found;
    const { position } = found.value;
    if (position.toMove === null) return refuse("game-over", "The game is over, so there is no move.");
    const question = { position, level: options.level, seed: options.seed, ...limitsOf(options) };
    return ok(think(question, () => performance.now()));
  });
