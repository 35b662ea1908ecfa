import type { Means } from "../bot.ts";
import { actionsOf, BREAK, kindIn } from "./actions.ts";
import { UNDECIDED, type Outlook } from "./evaluate.ts";
import { Search } from "./search.ts";
import type { State } from "./state.ts";

/** The settings that make one level stronger or weaker than another. */
export interface Style extends Outlook {
  /** The fraction of its moves on which the bot is careless: see `isCareless`. */
  readonly lapses?: number;
  /** The maximum number of turns searched after the bot's own. */
  readonly depth: number;
  /** The standard deviation of the random error that is added to each action's value. */
  readonly error: number;
}

export interface Verdict {
  readonly action: number;
  readonly value: number;
}

/** Depth 1 tries every reply to every action. Only this many of the best actions are searched deeper. */
const CANDIDATES = 10;
/** Depth 1 needs exact values only for the actions that are within this distance of the best. */
const NEARLY = 0.1;
/** Discourages breaking a crystal just to move one piece, which gains nothing and makes the others wait. */
const FUSS = 0.004;

/** Extra weight for an action's immediate value. Without it, the search could postpone a gain for ever. */
const HASTE = 0.2;

/** Iterative deepening: searches one turn deeper at a time, until the budget runs out. */
export function bestAction(state: State, style: Style, { random, budget }: Means): Verdict {
  const isCareless = random.fraction() < (style.lapses ?? 0);
  const search = new Search(state, state.mover, { ...style, isCareless }, budget);
  const glances = actionsOf(state).map((action) => ({ action, value: search.after(action, 0) }));
  // Values lie close together when a game is nearly won or lost. Full noise would then make the bot play aimlessly.
  const spread = (1 - Math.max(...glances.map(({ value }) => value)) ** 2) ** 1.5;
  let field = glances.map(({ action, value }) => {
    const whim = random.error() * style.error - (kindIn(action) === BREAK ? FUSS : 0);
    return { action, value, bias: spread * whim + HASTE * value };
  });
  const sorted = (): typeof field => field.toSorted((a, b) => b.value + b.bias - a.value - a.bias);
  field = sorted();
  for (let depth = 1; depth <= style.depth && field.length > 1; depth++) {
    let leader = field[0]!;
    let best = -Infinity;
    for (const entry of field) {
      const value = search.after(entry.action, depth, best - entry.bias - (depth === 1 ? NEARLY : 0));
      // The previous depth's best action was searched first, so any action that has beaten it did so at this depth.
      if (search.gaveUp) return leader;
      if (depth === 1 || value + entry.bias > best) entry.value = value;
      if (value + entry.bias > best) leader = entry;
      best = Math.max(best, value + entry.bias);
    }
    if (Math.abs(leader.value) > UNDECIDED) return leader;
    const others = (depth === 1 ? sorted() : field).filter((entry) => entry !== leader);
    field = [leader, ...others].slice(0, CANDIDATES);
  }
  return field[0]!;
}
