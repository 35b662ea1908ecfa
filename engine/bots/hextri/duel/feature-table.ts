import type { FeatureLayout } from "../../network/sparse-vector.ts";

/** One-hot inputs for every combination of up to three counts. A count that is too large is capped. */
export class FeatureTable {
  readonly #first: number;
  readonly #rows: number;
  readonly #columns: number;
  readonly #layers: number;

  constructor(layout: FeatureLayout, rows: number, columns = 1, layers = 1) {
    this.#first = layout.reserve(rows * columns * layers);
    this.#rows = rows;
    this.#columns = columns;
    this.#layers = layers;
  }

  at(row: number, column = 0, layer = 0): number {
    const cell = Math.min(row, this.#rows - 1) * this.#columns + Math.min(column, this.#columns - 1);
    return this.#first + cell * this.#layers + Math.min(layer, this.#layers - 1);
  }
}

const MANA_BANDS = [0, 1, 2, 3, 3, 4, 4, 5, 6, 7];
export const MANA_BAND_COUNT = 8;

/** Groups amounts of mana. The bands are narrowest near nothing and near a crystal. */
export const manaBand = (mana: number): number => MANA_BANDS[Math.min(mana, MANA_BANDS.length - 1)]!;
