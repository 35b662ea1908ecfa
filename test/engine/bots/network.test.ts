import { expect, test } from "vitest";
import { countWeights, Network } from "../../../engine/bots/network/network.ts";
import { SparseVector } from "../../../engine/bots/network/sparse-vector.ts";
import { decodeWeights, encodeWeights } from "../../../engine/bots/network/stored-weights.ts";
import { Random } from "../../../engine/bots/random.ts";
import { range, sum } from "../../../engine/lists.ts";
import { Optimiser } from "../../../scripts/train/optimiser.ts";

const SHAPES = [[], [8], [19, 5], [16, 8, 3]].map((hidden) => ({ inputs: 7, hidden, outputs: 2, phases: 3 }));

const INPUT = [0, 1, 0, -0.5, 2, 0, 0.25];
const FEATURES = new SparseVector(8);
for (const [index, value] of INPUT.entries()) if (value !== 0) FEATURES.add(index, value);

function networkOf(shape) {
  const random = new Random(1);
  return new Network(
    shape,
    new Float64Array(countWeights(shape)).map(() => random.gaussian() / 2),
  );
}

/** Reads the weights in the order in which they are stored, and multiplies whole matrices. */
function plainOutputs({ shape, weights }, phase) {
  const unread = [...weights];
  const matrix = (rows, width) => range(rows).map(() => unread.splice(0, width));
  let values = INPUT;
  for (const [layer, width] of [...shape.hidden, shape.outputs].entries()) {
    const input = layer === 0 ? values : [...values.map((value) => Math.max(0, value)), 1];
    const rows =
      layer === 0
        ? matrix(input.length, width)
        : range(shape.phases).map(() => matrix(input.length, width))[phase];
    values = range(width).map((column) => sum(input.map((value, row) => value * rows[row][column])));
  }
  expect(unread).toEqual([]);
  return values;
}

test.each(SHAPES)("a network with the hidden layers $hidden computes what plain matrices do", (shape) => {
  const network = networkOf(shape);
  for (const phase of range(shape.phases)) {
    const expected = plainOutputs(network, phase).map((value) => expect.closeTo(value, 10));
    expect([network.evaluate(FEATURES, phase), network.outputs[1]]).toEqual(expected);
  }
});

test.each(SHAPES)("backpropagation through $hidden gives the slope for every weight", (shape) => {
  const network = networkOf(shape);
  const loss = () => 2 * network.evaluate(FEATURES, 1) - 3 * network.outputs[1];
  const optimiser = new Optimiser(network);
  const before = loss();
  optimiser.backpropagate(FEATURES, 1, [2, -3]);
  const slopes = [...network.weights].map((weight, index) => {
    network.weights[index] = weight + 1e-7;
    const slope = (loss() - before) / 1e-7;
    network.weights[index] = weight;
    return slope;
  });
  expect(slopes.filter((slope) => slope !== 0).length).toBeGreaterThan(7);
  expect([...optimiser.gradients]).toEqual(slopes.map((slope) => expect.closeTo(slope, 4)));
});

test("stored weights keep three decimals, and one that is too large keeps its sign", () => {
  const weights = decodeWeights(encodeWeights(Float64Array.of(0, 0.1234, -7.5, 100, -100)));
  expect([...weights]).toEqual([0, 0.1234, -7.5, 15.9995, -15.9995].map((each) => expect.closeTo(each, 3)));
});

test("weights that were trained for other inputs are refused", () => {
  expect(() => new Network(SHAPES[0], new Float64Array(16))).toThrow("needs 14 weights, and got 16");
});
