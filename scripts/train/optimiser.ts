// Fits a network's weights, by backpropagation and Adam with weight decay.
import { countWeights, layersOf, Network, type NetworkShape } from "../../engine/bots/network/network.ts";
import type { SparseVector } from "../../engine/bots/network/sparse-vector.ts";
import type { Random } from "../../engine/bots/random.ts";

const MOMENTUM = 0.9;
const SQUARE_MOMENTUM = 0.999;
const EPSILON = 1e-4;
const WEIGHT_DECAY = 0.01;

/** The spread of the first layer's weights before training. Later layers' depends on their inputs. */
const INITIAL_SPREAD = 0.05;

export function randomNetwork(shape: NetworkShape, random: Random): Network {
  const weights = new Float64Array(countWeights(shape));
  for (const [index, { offset, rows, width, phaseStride }] of layersOf(shape).entries()) {
    const spread = index === 0 ? INITIAL_SPREAD : Math.sqrt(1 / rows);
    const matrix = new Float64Array(rows * width).map(() => spread * random.gaussian());
    for (let phase = 0; phase < shape.phases; phase++) weights.set(matrix, offset + phase * phaseStride);
  }
  return new Network(shape, weights);
}

export class Optimiser {
  readonly network: Network;
  /** The loss's gradient for each weight, summed since the last `step`. */
  readonly gradients: Float64Array;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;
  /** By layer, the loss's gradient for each unit's sum. */
  readonly #deltas: readonly Float64Array[];
  #steps = 0;

  constructor(network: Network) {
    this.network = network;
    this.gradients = new Float64Array(network.weights.length);
    this.#means = this.gradients.slice();
    this.#squares = this.gradients.slice();
    this.#deltas = network.layers.map(({ width }) => new Float64Array(width));
  }

  /** Adds the gradients of the example that the network evaluated last, given those of its outputs. */
  backpropagate(features: SparseVector, phase: number, outputGradients: ArrayLike<number>): void {
    const { layers, activations, weights } = this.network;
    const { gradients } = this;
    this.#deltas.at(-1)!.set(outputGradients);
    for (let index = layers.length - 1; index >= 0; index--) {
      const { offset, phaseStride, width } = layers[index]!;
      const { indices, values, size } = index === 0 ? features : activations[index - 1]!;
      const deltas = this.#deltas[index]!;
      const earlier = index === 0 ? undefined : this.#deltas[index - 1]!.fill(0);
      for (let unit = 0; unit < width; unit++) {
        const delta = deltas[unit]!;
        if (delta === 0) continue;
        const column = offset + phase * phaseStride + unit;
        for (let entry = 0; entry < size; entry++)
          gradients[column + indices[entry]! * width]! += delta * values[entry]!;
        if (!earlier) continue;
        // The last entry is the bias, which belongs to no unit.
        for (let entry = 0; entry < size - 1; entry++)
          earlier[indices[entry]!]! += delta * weights[column + indices[entry]! * width]!;
      }
    }
  }

  step(learningRate: number): void {
    const { gradients } = this;
    const { weights } = this.network;
    const [means, squares] = [this.#means, this.#squares];
    const steps = ++this.#steps;
    const rate = (learningRate * Math.sqrt(1 - SQUARE_MOMENTUM ** steps)) / (1 - MOMENTUM ** steps);
    const decay = 1 - learningRate * WEIGHT_DECAY;
    for (let index = 0; index < weights.length; index++) {
      const gradient = gradients[index]!;
      // Skipping the features that this step's examples lack saves time, and keeps rare ones from decaying.
      if (gradient === 0) continue;
      const mean = (means[index] = MOMENTUM * means[index]! + (1 - MOMENTUM) * gradient);
      const square = (squares[index] =
        SQUARE_MOMENTUM * squares[index]! + (1 - SQUARE_MOMENTUM) * gradient * gradient);
      weights[index] = decay * weights[index]! - (rate * mean) / (Math.sqrt(square) + EPSILON);
      gradients[index] = 0;
    }
  }
}
