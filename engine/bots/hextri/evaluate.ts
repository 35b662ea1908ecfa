// Static evaluation: the value of a position for one seat, as a weighted sum of features, without any search.
import { QUIET_MOVES_PER_SIDE } from "../../hextri/scoring.ts";
import { dangerTo } from "./danger.ts";
import { Material } from "./material.ts";
import { winnersOf } from "./play.ts";
import { LIVING, NOBODY, POINTS, QUIET, type SearchState } from "./state.ts";
import type { Weights } from "./weights.ts";

/** The upper limit for an unfinished game, so that a win is always worth more. */
export const MAX_HEURISTIC_VALUE = 0.98;

/** The value of one duel point, in the units of the weights. */
const DUEL_POINT = 1.2;

/** The extra value of each step towards the enemy leader. It applies in full at the limit on quiet moves. */
const APPROACH_BONUS = 0.02;
/** The approximate distance from a piece to the enemy leader at the start of a game. */
const TYPICAL_DISTANCE = 5;

/** How a side evaluates a position. */
export interface EvaluationSettings {
  readonly weights: Weights;
  /** The value of a shared first place. */
  readonly draw: number;
  /** A careless side evaluates only its own material. It ignores the others' material and all threats. */
  readonly isCareless?: boolean;
}

export class Evaluator {
  readonly #state: SearchState;
  readonly #seat: number;
  readonly #weights: Weights;
  readonly #draw: number;
  /** A careless side's material at the start of the search. */
  readonly #initialMaterial: number | undefined;
  readonly #materials: readonly Material[];

  constructor(state: SearchState, seat: number, { weights, draw, isCareless }: EvaluationSettings) {
    this.#state = state;
    this.#seat = seat;
    this.#weights = weights;
    this.#draw = draw;
    this.#materials = Array.from({ length: state.players }, (_, each) => new Material(state, each));
    this.#initialMaterial = isCareless ? this.#materials[seat]!.evaluate(weights) : undefined;
  }

  /** The position's value, from -1 for a loss to 1 for a win. */
  value(): number {
    const { data, players, mover } = this.#state;
    const seat = this.#seat;
    if (mover === NOBODY) {
      const winners = winnersOf(this.#state);
      if (!winners.includes(seat)) return -1;
      return winners.length === 1 ? 1 : this.#draw;
    }
    let most = 0;
    for (let other = 0; other < players; other++)
      if (other !== seat) most = Math.max(most, data[POINTS + other]!);
    const pointLead = data[POINTS + seat]! - most;
    if (!this.#state.isLiving(seat)) return pointLead > 0 ? -0.5 : -MAX_HEURISTIC_VALUE;
    // As quiet moves add up, the bot takes more risks, advances harder, and gives more weight to the result
    // at the limit.
    const quiet = Math.min(1, data[QUIET]! / (QUIET_MOVES_PER_SIDE * data[LIVING]!));
    const lead = this.#lead(1 - quiet);
    const { pieces, steps } = this.#materials[seat]!;
    const sum = lead + DUEL_POINT * pointLead + APPROACH_BONUS * quiet * (TYPICAL_DISTANCE * pieces - steps);
    const value = sum / Math.sqrt(1 + sum * sum);
    const atLimit = pointLead === 0 ? this.#draw : Math.sign(pointLead);
    return MAX_HEURISTIC_VALUE * (value + quiet * quiet * (atLimit - value));
  }

  /** This side's weighted sum minus the average of the other living sides, with the threats both ways. */
  #lead(caution: number): number {
    const state = this.#state;
    const weights = this.#weights;
    const own = this.#materials[this.#seat]!;
    const share = 1 / (state.data[LIVING]! - 1);
    let sum = own.evaluate(weights);
    if (this.#initialMaterial !== undefined) return sum - this.#initialMaterial;
    for (const other of this.#materials) {
      if (other === own || !state.isLiving(other.seat)) continue;
      sum -= share * other.evaluate(weights);
      sum += caution * dangerTo(state, own, other, weights) - dangerTo(state, other, own, weights);
    }
    return sum;
  }
}
