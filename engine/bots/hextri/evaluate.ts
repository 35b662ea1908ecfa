// Static evaluation: the value of a position for one seat, as a weighted sum of features, without any search.
import { QUIET_MOVES_A_SIDE } from "../../hextri/scoring.ts";
import { dangerTo } from "./danger.ts";
import { Estate } from "./estate.ts";
import { winnersOf } from "./play.ts";
import { LIVING, NOBODY, POINTS, QUIET, type State } from "./state.ts";
import type { Weights } from "./weights.ts";

/** The upper limit for an unfinished game, so that a win is always worth more. */
export const UNDECIDED = 0.98;

/** The value of one duel point, in the units of the weights. */
const DUEL_POINT = 1.2;

/** The extra value of each step towards the enemy leader. It applies in full at the limit on quiet moves. */
const IMPATIENCE = 0.02;
/** The approximate distance from a piece to the enemy leader at the start of a game. */
const USUAL_STEPS = 5;

/** How a side evaluates a position. */
export interface Outlook {
  readonly weights: Weights;
  /** The value of a shared first place. */
  readonly draw: number;
  /** A careless side evaluates only its own material. It ignores the others' material and all threats. */
  readonly isCareless?: boolean;
}

export class Evaluator {
  readonly #state: State;
  readonly #seat: number;
  readonly #weights: Weights;
  readonly #draw: number;
  /** A careless side's material at the start of the search. */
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

  /** The position's value, from -1 for a loss to 1 for a win. */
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
    // As quiet moves add up, the bot takes more risks, advances harder, and gives more weight to the result
    // at the limit.
    const quiet = Math.min(1, row[QUIET]! / (QUIET_MOVES_A_SIDE * row[LIVING]!));
    const lead = this.#lead(1 - quiet);
    const { pieces, steps } = this.#estates[seat]!;
    const sum = lead + DUEL_POINT * ahead + IMPATIENCE * quiet * (USUAL_STEPS * pieces - steps);
    const value = sum / Math.sqrt(1 + sum * sum);
    const atLimit = ahead === 0 ? this.#draw : Math.sign(ahead);
    return UNDECIDED * (value + quiet * quiet * (atLimit - value));
  }

  /** This side's weighted sum minus the average of the other living sides, with the threats both ways. */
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
