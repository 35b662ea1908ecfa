import type { Means } from "../bot.ts";
import { actionsOf, BREAK, kindIn } from "./actions.ts";
import { UNDECIDED, type Outlook } from "./evaluate.ts";
import { Search } from "./search.ts";
import type { State } from "./state.ts";

/** How a level thinks. */
export interface Style extends Outlook {
  /** On what share of its moves it is careless. */
  readonly lapses?: number;
  /** The most turns that it looks at after its own. */
  readonly depth: number;
  /** By how much it misjudges each action, as a standard deviation. */
  readonly error: number;
}

export interface Verdict {
  readonly action: number;
  readonly value: number;
}

/** After a look at every answer to every action, only so many actions are searched further. */
const CANDIDATES = 10;
/** That first look need only be exact for the actions that come this near to the best. */
const NEARLY = 0.1;
/** Breaking a crystal just to move one piece gains nothing, and makes the others wait. */
const FUSS = 0.004;

/** What an action gains at once counts this much extra. A search would as soon gain it later, again and again. */
const HASTE = 0.2;

/** Looks one turn further at a time, for as long as the budget lasts. */
export function bestAction(state: State, style: Style, { random, budget }: Means): Verdict {
  const isCareless = random.fraction() < (style.lapses ?? 0);
  const search = new Search(state, state.mover, { ...style, isCareless }, budget);
  const glances = actionsOf(state).map((action) => ({ action, value: search.after(action, 0) }));
  // Values crowd together in a position that is nearly won or lost, where a full error would make it dither.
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
      // The last round's best came first, so whatever has beaten it by now has done so at the greater depth.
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
