// A small neural network: a multilayer perceptron with ReLU activations. Its inputs are sparse, so its time
// depends only on the features that a position has.
import { SparseVector } from "./sparse-vector.ts";

export interface NetworkShape {
  readonly inputs: number;
  /** The width of each hidden layer. Multiples of 8 are fastest. Without any, the model is linear. */
  readonly hidden: readonly number[];
  readonly outputs: number;
  /** All layers but the first have separate weights for each phase of the game. */
  readonly phases: number;
}

export interface Layer {
  /** The weights are a matrix with a row for each input. A later layer has one more row, for its bias. */
  readonly rows: number;
  readonly width: number;
  /** Where the matrix starts in the network's weights, and how much further on for each phase. */
  readonly offset: number;
  readonly phaseStride: number;
}

export function layersOf({ inputs, hidden, outputs, phases }: NetworkShape): Layer[] {
  let end = 0;
  return [...hidden, outputs].map((width, index) => {
    const rows = index === 0 ? inputs : hidden[index - 1]! + 1;
    const offset = end;
    end += rows * width * (index === 0 ? 1 : phases);
    return { rows, width, offset, phaseStride: index === 0 ? 0 : rows * width };
  });
}

export function countWeights(shape: NetworkShape): number {
  const { offset, rows, width, phaseStride } = layersOf(shape).at(-1)!;
  return offset + rows * width + (shape.phases - 1) * phaseStride;
}

/** The logistic function, which turns an output into a probability. */
export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export class Network {
  readonly shape: NetworkShape;
  readonly layers: readonly Layer[];
  readonly weights: Float64Array;
  /** What the last `evaluate` gave in each hidden layer, followed by a 1 for the next layer's bias. */
  readonly activations: readonly SparseVector[];
  /** The outputs of the last `evaluate` are the first entries. */
  readonly outputs: Float64Array;

  constructor(shape: NetworkShape, weights: Float64Array) {
    if (weights.length !== countWeights(shape))
      throw new RangeError(`The network needs ${countWeights(shape)} weights, and got ${weights.length}`);
    this.shape = shape;
    this.layers = layersOf(shape);
    this.weights = weights;
    this.activations = shape.hidden.map((width) => new SparseVector(width + 1));
    this.outputs = new Float64Array(Math.max(shape.outputs, ...shape.hidden));
  }

  /** Returns the first output. */
  evaluate(features: SparseVector, phase: number): number {
    const { layers, activations, outputs } = this;
    let input = features;
    for (let index = 0; ; index++) {
      const { offset, phaseStride, width } = layers[index]!;
      multiply(input, this.weights, offset + phase * phaseStride, width, outputs);
      if (index === activations.length) return outputs[0]!;
      input = activations[index]!;
      input.clear();
      for (let unit = 0; unit < width; unit++) if (outputs[unit]! > 0) input.add(unit, outputs[unit]);
      input.add(width);
    }
  }
}

/**
 * Multiplies a vector by a matrix. Searches spend much of their time here, so it sums eight columns at once,
 * in variables that fit the processor's registers.
 */
function multiply(
  { indices, values, size }: SparseVector,
  weights: Float64Array,
  offset: number,
  width: number,
  product: Float64Array,
): void {
  let column = 0;
  for (; column + 8 <= width; column += 8) {
    // oxfmt-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let entry = 0; entry < size; entry++) {
      // `| 0` and `imul` spare the checks for overflow.
      const at = (offset + column + Math.imul(indices[entry]!, width)) | 0;
      const value = values[entry]!;
      a += value * weights[at]!;
      b += value * weights[(at + 1) | 0]!;
      c += value * weights[(at + 2) | 0]!;
      d += value * weights[(at + 3) | 0]!;
      e += value * weights[(at + 4) | 0]!;
      f += value * weights[(at + 5) | 0]!;
      g += value * weights[(at + 6) | 0]!;
      h += value * weights[(at + 7) | 0]!;
    }
    product[column] = a;
    product[column + 1] = b;
    product[column + 2] = c;
    product[column + 3] = d;
    product[column + 4] = e;
    product[column + 5] = f;
    product[column + 6] = g;
    product[column + 7] = h;
  }
  for (; column < width; column++) {
    let sum = 0;
    for (let entry = 0; entry < size; entry++)
      sum += values[entry]! * weights[offset + column + indices[entry]! * width]!;
    product[column] = sum;
  }
}
