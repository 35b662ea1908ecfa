// Each puzzle has one stored solution, so that a hint never has to wait. `hexroom solve --all` regenerates
// the file.
import { parseMove } from "../tantrix/notation.ts";
import type { Placement } from "../tantrix/position.ts";
import type { NamedPuzzle } from "./puzzles.ts";
import solutions from "./solutions.json" with { type: "json" };

export function storedSolution({ id }: NamedPuzzle): Placement[] {
  const written = (solutions as Record<string, string>)[id];
  if (!written) throw new Error(`The puzzle ${id} has no stored solution`);
  return written.split(" ").flatMap((move) => parseMove(move) ?? []);
}
