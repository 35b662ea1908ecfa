// Evaluates a duel with the value network.
import { sigmoid, type Network, type NetworkShape } from "../../network/network.ts";
import { SparseVector } from "../../network/sparse-vector.ts";
import { winnersOf } from "../play.ts";
import { NOBODY, type SearchState } from "../state.ts";
import { MAX_POSITION_FEATURES, POSITION_INPUTS, readPositionFeatures } from "./position-features.ts";
import { Sides } from "./sides.ts";

/** The outputs are the logits of the mover's winning chance, in which a draw counts as half, and of a draw. */
export const VALUE_SHAPE: NetworkShape = { inputs: POSITION_INPUTS, hidden: [24, 16], outputs: 2, phases: 2 };

export const phaseOf = (state: SearchState): number => (state.isCrystalTurn ? 1 : 0);

export class DuelEvaluator {
  /** The features of the last unfinished position that was evaluated. */
  readonly features = new SparseVector(MAX_POSITION_FEATURES);
  /** The probability of a draw in the last position that was evaluated. */
  drawChance = 0;
  readonly #network: Network;
  readonly #sides = new Sides();

  constructor(network: Network) {
    this.#network = network;
  }

  /** The share of first place that one of the two sides can expect. */
  winningChance(state: SearchState, seat: number): number {
    if (state.mover === NOBODY) {
      const winners = winnersOf(state);
      const share = winners.includes(seat) ? 1 / winners.length : 0;
      this.drawChance = share > 0 && share < 1 ? 1 : 0;
      return share;
    }
    this.#sides.read(state);
    readPositionFeatures(state, this.#sides, this.features);
    const logit = this.#network.evaluate(this.features, phaseOf(state));
    this.drawChance = sigmoid(this.#network.outputs[1]!);
    return sigmoid(state.mover === seat ? logit : -logit);
  }
}
