// What a position is worth to one seat without looking ahead: a weighted sum of what a player would notice.
import { QUIET_MOVES_A_SIDE } from "../../hextri/scoring.ts";
import { dangerTo } from "./danger.ts";
import { Estate } from "./estate.ts";
import { winnersOf } from "./play.ts";
import { LIVING, NOBODY, POINTS, QUIET, type State } from "./state.ts";
import type { Weights } from "./weights.ts";

/** No position that is still being played is worth as much as a win. */
export const UNDECIDED = 0.98;

/** In the units of the weights. */
const DUEL_POINT = 1.2;

/** What each step towards the other leader is worth on top, by the time that the quiet moves run out. */
const IMPATIENCE = 0.02;
/** About how far a piece is from the other leader when a game begins. */
const USUAL_STEPS = 5;

/** How a side sees a position. */
export interface Outlook {
  readonly weights: Weights;
  /** What a shared first place is worth. */
  readonly draw: number;
  /** It minds only what it has itself, and neither what the others have nor what the sides could do to each other. */
  readonly isCareless?: boolean;
}

export class Evaluator {
  readonly #state: State;
  readonly #seat: number;
  readonly #weights: Weights;
  readonly #draw: number;
  /** For a careless side, what it has at the start of the search. */
  readonly #had: number | undefined;
  readonly #estates: readonly Estate[];

  constructor(state: State, seat: number, { weights, draw, isCareless }: Outlook) {
    this.#state = state;
    this.#seat = seat;
    this.#weights = weights;
    this.#draw = draw;
    this.#estates = Array.from({ length: state.players }, (_, each) => new Estate(state, each));
    this.#had = isCareless ? this.#estates[seat]!.survey(weights) : undefined;
  }

  /** From -1 for lost to 1 for won. */
  value(): number {
    const { row, players, mover } = this.#state;
    const seat = this.#seat;
    if (mover === NOBODY) {
      const winners = winnersOf(this.#state);
      if (!winners.includes(seat)) return -1;
      return winners.length === 1 ? 1 : this.#draw;
    }
    let most = 0;
    for (let other = 0; other < players; other++)
      if (other !== seat) most = Math.max(most, row[POINTS + other]!);
    const ahead = row[POINTS + seat]! - most;
    if (!this.#state.isLiving(seat)) return ahead > 0 ? -0.5 : -UNDECIDED;
    // The longer nothing happens, the more risks it takes, the harder it pushes, and the nearer it sees the limit.
    const quiet = Math.min(1, row[QUIET]! / (QUIET_MOVES_A_SIDE * row[LIVING]!));
    const lead = this.#lead(1 - quiet);
    const { pieces, steps } = this.#estates[seat]!;
    const sum = lead + DUEL_POINT * ahead + IMPATIENCE * quiet * (USUAL_STEPS * pieces - steps);
    const value = sum / Math.sqrt(1 + sum * sum);
    const atLimit = ahead === 0 ? this.#draw : Math.sign(ahead);
    return UNDECIDED * (value + quiet * quiet * (atLimit - value));
  }

  /** The weighted sum, against the average of the other living sides. */
  #lead(care: number): number {
    const state = this.#state;
    const weights = this.#weights;
    const own = this.#estates[this.#seat]!;
    const share = 1 / (state.row[LIVING]! - 1);
    let sum = own.survey(weights);
    if (this.#had !== undefined) return sum - this.#had;
    for (const other of this.#estates) {
      if (other === own || !state.isLiving(other.seat)) continue;
      sum -= share * other.survey(weights);
      sum += care * dangerTo(state, own, other, weights) - dangerTo(state, other, own, weights);
    }
    return sum;
  }
}
