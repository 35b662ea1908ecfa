// A board with its fields numbered, HEXes first. It holds precomputed tables, so that the search looks
// nothing up by name.
import { fieldInfo, type Board, type Field } from "../../hextri/board.ts";
import { memoize } from "../../memoize.ts";

export interface FieldMap {
  readonly names: readonly Field[];
  /** The fields below this number are HEXes. */
  readonly hexes: number;
  readonly values: readonly number[];
  readonly next: readonly (readonly number[])[];
  readonly rim: readonly number[];
  /** The steps between two fields, indexed by `from * names.length + to`. */
  readonly distances: Uint8Array;
  /** By field, the steps from the nearest rim TRI. */
  readonly fromRim: readonly number[];
}

export const mapOf = memoize((board: Board): FieldMap => {
  const names = [...board.hexes, ...board.tris];
  const numbered = (fields: readonly Field[]): number[] => fields.map((field) => names.indexOf(field));
  const next = names.map((name) => numbered(fieldInfo(board, name).next));
  const rim = numbered(board.rim);
  const distances = new Uint8Array(names.length ** 2);
  for (const from of names.keys()) {
    const reached = new Map([[from, 0]]);
    for (const [field, steps] of reached) {
      distances[from * names.length + field] = steps;
      for (const onward of next[field]!) if (!reached.has(onward)) reached.set(onward, steps + 1);
    }
  }
  return {
    names,
    hexes: board.hexes.length,
    values: names.map((name) => fieldInfo(board, name).value),
    next,
    rim,
    distances,
    fromRim: names.map((_, field) => Math.min(...rim.map((tri) => distances[field * names.length + tri]!))),
  };
});
