import type { SearchResources } from "../bot.ts";
import { actionsOf, BREAK, actionKind } from "./actions.ts";
import { MAX_HEURISTIC_VALUE, type EvaluationSettings } from "./evaluate.ts";
import { Expectiminimax } from "./search.ts";
import type { SearchState } from "./state.ts";

/** The settings that make one level stronger or weaker than another. */
export interface SearchSettings extends EvaluationSettings {
  /** The fraction of its moves on which the bot is careless: see `isCareless`. */
  readonly carelessRate?: number;
  /** The maximum number of turns searched after the bot's own. */
  readonly depth: number;
  /** The standard deviation of the random error that is added to each action's value. */
  readonly error: number;
}

export interface ScoredAction {
  readonly action: number;
  readonly value: number;
}

/** Depth 1 tries every reply to every action. Only this many of the best actions are searched deeper. */
const CANDIDATES = 10;
/** Depth 1 needs exact values only for the actions that are within this distance of the best. */
const FIRST_PASS_WINDOW = 0.1;
/** Discourages breaking a crystal just to move one piece, which gains nothing and makes the others wait. */
const BREAK_PENALTY = 0.004;

/** Extra weight for an action's immediate value. Without it, the search could postpone a gain for ever. */
const IMMEDIATE_GAIN_BONUS = 0.2;

/** Iterative deepening: searches one turn deeper at a time, until the budget runs out. */
export function bestAction(
  state: SearchState,
  settings: SearchSettings,
  { random, budget }: SearchResources,
): ScoredAction {
  const isCareless = random.fraction() < (settings.carelessRate ?? 0);
  const search = new Expectiminimax(state, state.mover, { ...settings, isCareless }, budget);
  const staticValues = actionsOf(state).map((action) => ({ action, value: search.after(action, 0) }));
  // Values lie close together when a game is nearly won or lost. Full noise would then make the bot play aimlessly.
  const noiseScale = (1 - Math.max(...staticValues.map(({ value }) => value)) ** 2) ** 1.5;
  let candidates = staticValues.map(({ action, value }) => {
    const noise = random.gaussian() * settings.error - (actionKind(action) === BREAK ? BREAK_PENALTY : 0);
    return { action, value, bias: noiseScale * noise + IMMEDIATE_GAIN_BONUS * value };
  });
  const sorted = (): typeof candidates => candidates.toSorted((a, b) => b.value + b.bias - a.value - a.bias);
  candidates = sorted();
  for (let depth = 1; depth <= settings.depth && candidates.length > 1; depth++) {
    let bestEntry = candidates[0]!;
    let best = -Infinity;
    for (const entry of candidates) {
      const value = search.after(
        entry.action,
        depth,
        best - entry.bias - (depth === 1 ? FIRST_PASS_WINDOW : 0),
      );
      // The previous depth's best action was searched first, so any action that has beaten it did so at this depth.
      if (search.aborted) return bestEntry;
      if (depth === 1 || value + entry.bias > best) entry.value = value;
      if (value + entry.bias > best) bestEntry = entry;
      best = Math.max(best, value + entry.bias);
    }
    if (Math.abs(bestEntry.value) > MAX_HEURISTIC_VALUE) return bestEntry;
    const others = (depth === 1 ? sorted() : candidates).filter((entry) => entry !== bestEntry);
    candidates = [bestEntry, ...others].slice(0, CANDIDATES);
  }
  return candidates[0]!;
}
