// Fits a policy network, which gives a logit for each move, to target probabilities by their cross-entropy.
import { SparseVector } from "../../engine/bots/network/sparse-vector.ts";
import { sum } from "../../engine/lists.ts";
import { readFeatures, type Examples } from "./examples.ts";
import type { FitOptions } from "./fit-value.ts";
import type { Optimiser } from "./optimiser.ts";

const POSITIONS_PER_STEP = 32;

/** Moves whose gradient is smaller than this are skipped, which are most of them. */
const MIN_GRADIENT = 0.001;

/**
 * An example is a move. A position's moves follow each other, and `groups` has the first of each. Returns the
 * mean Kullback-Leibler divergence.
 */
export function fitPolicy(
  optimiser: Optimiser,
  sets: readonly Examples[],
  { samples, learningRate, random }: FitOptions,
): number {
  const { network } = optimiser;
  const features = new SparseVector(network.shape.inputs);
  let divergence = 0;
  let positions = 0;
  for (let sample = 0; sample < samples;) {
    const set = random.pick(sets);
    const group = random.below(set.groups.length);
    const first = set.groups[group]!;
    const count = (set.groups[group + 1] ?? set.phases.length) - first;
    const logitOf = (move: number): number => {
      readFeatures(set, first + move, features);
      return network.evaluate(features, set.phases[first]!);
    };
    const probabilities = softmax(Array.from({ length: count }, (_, move) => logitOf(move)));
    for (const [move, probability] of probabilities.entries()) {
      const target = set.targets[first + move]!;
      if (target > 0) divergence += target * Math.log(target / probability);
      if (Math.abs(probability - target) < MIN_GRADIENT) continue;
      logitOf(move);
      optimiser.backpropagate(features, set.phases[first]!, [probability - target]);
    }
    sample += count;
    if (++positions % POSITIONS_PER_STEP === 0) optimiser.step(learningRate);
  }
  return divergence / positions;
}

export function softmax(logits: readonly number[]): number[] {
  const most = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - most));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
