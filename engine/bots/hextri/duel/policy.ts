// The policy gives each action the probability that it is the best. It is a softmax of linear scores.
import type { Network, NetworkShape } from "../../network/network.ts";
import { SparseVector } from "../../network/sparse-vector.ts";
import {
  actionField,
  actionKind,
  actionPiece,
  actionPrice,
  GO,
  listActions,
  MAX_ACTIONS,
} from "../actions.ts";
import { LEADER, PIECES_PER_SIDE, type SearchState } from "../state.ts";
import {
  ACTION_INPUTS,
  addArrival,
  addDeparture,
  addStationary,
  MAX_ACTION_FEATURES,
} from "./action-features.ts";
import { threatTo } from "./action-context.ts";
import { Sides } from "./sides.ts";

export const POLICY_SHAPE: NetworkShape = { inputs: ACTION_INPUTS, hidden: [], outputs: 1, phases: 1 };

export class Policy {
  /** What the last `rank` found. The best action's logit is 0. */
  readonly actions = new Int32Array(MAX_ACTIONS);
  readonly logits = new Float64Array(MAX_ACTIONS);
  readonly #weights: Float64Array;
  readonly #features = new SparseVector(MAX_ACTION_FEATURES);
  readonly #sides = new Sides();
  /** The part of a move's logit that depends only on its piece and price, or NaN until it is known. */
  readonly #departures = new Float64Array(2 * PIECES_PER_SIDE);
  #threat = 0;

  constructor(network: Network) {
    this.#weights = network.weights;
  }

  /**
   * Lists the mover's actions from the likeliest down, and returns their count. It leaves out those whose logit
   * is more than `margin` below the best.
   */
  rank(state: SearchState, margin: number): number {
    const { actions, logits } = this;
    const sides = this.#sides;
    sides.read(state);
    this.#threat = threatTo(state, sides.mover, sides.opponent);
    const listed = dropEqualDoubleSteps(actions, listActions(state, actions));
    this.#departures.fill(NaN);
    let best = -Infinity;
    for (let index = 0; index < listed; index++)
      best = Math.max(best, (logits[index] = this.#logit(state, actions[index]!)));
    let count = 0;
    for (let index = 0; index < listed; index++) {
      const action = actions[index]!;
      const logit = logits[index]! - best;
      if (logit < -margin) continue;
      let at = count++;
      for (; at > 0 && logits[at - 1]! < logit; at--) {
        logits[at] = logits[at - 1]!;
        actions[at] = actions[at - 1]!;
      }
      logits[at] = logit;
      actions[at] = action;
    }
    return count;
  }

  /** The features of an action in the position that was ranked last. They are valid until the next call. */
  featuresOf(state: SearchState, action: number): SparseVector {
    const features = this.#features;
    features.clear();
    for (const add of actionKind(action) === GO ? [addDeparture, addArrival] : [addStationary])
      add(state, this.#sides, this.#threat, action, features);
    return features;
  }

  /** The sum of the weights of `featuresOf`. */
  #logit(state: SearchState, action: number): number {
    const features = this.#features;
    features.clear();
    if (actionKind(action) !== GO) {
      addStationary(state, this.#sides, this.#threat, action, features);
      return this.#sumOfWeights();
    }
    const departure = 2 * actionPiece(action) + actionPrice(action);
    if (Number.isNaN(this.#departures[departure])) {
      addDeparture(state, this.#sides, this.#threat, action, features);
      this.#departures[departure] = this.#sumOfWeights();
      features.clear();
    }
    addArrival(state, this.#sides, this.#threat, action, features);
    return this.#departures[departure]! + this.#sumOfWeights();
  }

  #sumOfWeights(): number {
    const { indices, size } = this.#features;
    let sum = 0;
    for (let entry = 0; entry < size; entry++) sum += this.#weights[indices[entry]!]!;
    return sum;
  }
}

const isDoubleStep = (action: number): boolean =>
  actionKind(action) === GO && actionPiece(action) === LEADER && actionPrice(action) > 0;

/** Of the leader's double steps to one field it keeps the first, since all give the same position. */
function dropEqualDoubleSteps(actions: Int32Array, count: number): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const action = actions[index]!;
    let earlier = isDoubleStep(action) ? kept - 1 : -1;
    while (
      earlier >= 0 &&
      !(actionField(actions[earlier]!) === actionField(action) && isDoubleStep(actions[earlier]!))
    )
      earlier--;
    if (earlier < 0) actions[kept++] = action;
  }
  return kept;
}
