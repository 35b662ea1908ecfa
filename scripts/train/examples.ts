// Training examples, packed into typed arrays so that millions fit in memory and pass between threads.
import type { SparseVector } from "../../engine/bots/network/sparse-vector.ts";

export interface Examples {
  /** The features of example `n` run from `starts[n]` to `starts[n + 1]`. */
  readonly starts: Uint32Array;
  readonly indices: Uint16Array;
  readonly values: Float32Array;
  readonly phases: Uint8Array;
  /** Each example has one target for each of the network's outputs. */
  readonly targets: Float32Array;
  /** For a policy, whose examples are moves: the first example of each position. */
  readonly groups: Uint32Array;
}

export class ExampleWriter {
  readonly #starts = [0];
  readonly #indices: number[] = [];
  readonly #values: number[] = [];
  readonly #phases: number[] = [];
  readonly #groups: number[] = [];
  /** Push the targets in the order of the examples. That can wait until a game's result is known. */
  readonly targets: number[] = [];

  startGroup(): void {
    this.#groups.push(this.#phases.length);
  }

  add({ indices, values, size }: SparseVector, phase: number): void {
    for (let entry = 0; entry < size; entry++) {
      this.#indices.push(indices[entry]!);
      this.#values.push(values[entry]!);
    }
    this.#starts.push(this.#indices.length);
    this.#phases.push(phase);
  }

  pack(): Examples {
    return {
      starts: new Uint32Array(this.#starts),
      indices: new Uint16Array(this.#indices),
      values: new Float32Array(this.#values),
      phases: new Uint8Array(this.#phases),
      targets: new Float32Array(this.targets),
      groups: new Uint32Array(this.#groups),
    };
  }
}

export function readFeatures(
  { starts, indices, values }: Examples,
  example: number,
  into: SparseVector,
): void {
  into.clear();
  for (let at = starts[example]!; at < starts[example + 1]!; at++) into.add(indices[at]!, values[at]);
}
