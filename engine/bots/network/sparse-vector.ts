/** The non-zero entries of a vector. The features of a position are one, and so is a layer's output. */
export class SparseVector {
  readonly indices: Int32Array;
  readonly values: Float64Array;
  size = 0;

  constructor(capacity: number) {
    this.indices = new Int32Array(capacity);
    this.values = new Float64Array(capacity);
  }

  /** Entries with the same index add up. */
  add(index: number, value = 1): void {
    this.indices[this.size] = index;
    this.values[this.size++] = value;
  }

  clear(): void {
    this.size = 0;
  }
}

/** Gives each group of features its own range of a network's inputs. */
export class FeatureLayout {
  /** The number of inputs so far. */
  size = 0;

  /** Reserves `count` inputs, and returns the index of the first. */
  reserve(count: number): number {
    this.size += count;
    return this.size - count;
  }
}
