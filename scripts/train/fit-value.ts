// Fits a value network, whose outputs are the logits of targets from 0 to 1, by their cross-entropy.
import { sigmoid } from "../../engine/bots/network/network.ts";
import { SparseVector } from "../../engine/bots/network/sparse-vector.ts";
import type { Random } from "../../engine/bots/random.ts";
import { readFeatures, type Examples } from "./examples.ts";
import type { Optimiser } from "./optimiser.ts";

const EXAMPLES_PER_STEP = 512;

export interface FitOptions {
  /** How many examples to draw. */
  readonly samples: number;
  readonly learningRate: number;
  readonly random: Random;
}

/** Draws examples at random from sets of about equal size. Returns the first output's mean squared error. */
export function fitValue(
  optimiser: Optimiser,
  sets: readonly Examples[],
  { samples, learningRate, random }: FitOptions,
): number {
  const { network } = optimiser;
  const { inputs, outputs } = network.shape;
  const features = new SparseVector(inputs);
  const gradients = new Float64Array(outputs);
  let squaredErrors = 0;
  for (let sample = 1; sample <= samples; sample++) {
    const set = random.pick(sets);
    const example = random.below(set.phases.length);
    const phase = set.phases[example]!;
    readFeatures(set, example, features);
    network.evaluate(features, phase);
    for (let output = 0; output < outputs; output++)
      gradients[output] = sigmoid(network.outputs[output]!) - set.targets[example * outputs + output]!;
    optimiser.backpropagate(features, phase, gradients);
    squaredErrors += gradients[0]! ** 2;
    if (sample % EXAMPLES_PER_STEP === 0) optimiser.step(learningRate);
  }
  return squaredErrors / samples;
}
