// The puzzles that the site offers, in the order in which it suggests them. Each has a solution in solutions.json.
import { range } from "../lists.ts";
import type { Colour } from "../tantrix/tiles.ts";
import type { Puzzle } from "./puzzle.ts";

export const SETS = ["discovery", "rainbow", "challenge"] as const;
export type PuzzleSet = (typeof SETS)[number];

export interface NamedPuzzle extends Puzzle {
  /** The id is used in URLs and in saved progress, so it must never change. */
  readonly id: string;
  readonly set: PuzzleSet;
}

/** The colours of the loops that tiles 1 to n make, for n from 3 to 30. */
const DISCOVERY = "Y R R B RB B Y RBY R Y B B R R Y R R Y Y Y Y R R R R R R R".split(" ");

const discovery = DISCOVERY.flatMap((colours, index) =>
  ([...colours] as Colour[]).map((colour): NamedPuzzle => {
    const tiles = range(index + 3).map((before) => before + 1);
    const id = `discovery-${tiles.length}-${colour}`;
    return { id, set: "discovery", tiles, goal: "loop", colours: [colour], shape: "free" };
  }),
);

const GOALS = {
  loop: { goal: "loop", shape: "free" },
  line: { goal: "line", shape: "free" },
  pyramid: { goal: "line", shape: "pyramid" },
} as const;

const inSet =
  (set: PuzzleSet) =>
  (id: string, goal: keyof typeof GOALS, colours: Colour[], tiles: number[]): NamedPuzzle => ({
    id,
    set,
    tiles,
    colours,
    ...GOALS[goal],
  });
const rainbow = inSet("rainbow");
const challenge = inSet("challenge");

const GENIUS = [1, 4, 6, 7, 9, 10, 13, 16, 28, 37, 48, 49];

export const PUZZLES: readonly NamedPuzzle[] = [
  ...discovery,
  rainbow("rainbow-green", "loop", ["G"], [32, 33, 34, 35, 36, 37, 38, 45, 46, 47]),
  rainbow("rainbow-yellow", "loop", ["Y"], [1, 2, 3, 9, 12, 17, 20, 21, 22, 23, 31, 44]),
  rainbow("rainbow-white", "loop", ["B"], [48, 49, 50, 51, 52, 53, 54, 55, 56]),
  rainbow("rainbow-blue", "pyramid", ["B"], [6, 7, 8, 13, 14, 39, 40, 41, 42, 43]),
  rainbow("rainbow-red", "pyramid", ["R"], [4, 5, 10, 11, 15, 16, 18, 19, 24, 25, 26, 27, 28, 29, 30]),
  challenge("junior", "loop", ["B"], [3, 5, 8, 12, 14, 43, 46, 50, 52, 54]),
  challenge("student", "loop", ["G"], [19, 21, 24, 25, 29, 31, 32, 40, 41, 42]),
  challenge("professor", "loop", ["Y", "B"], [2, 11, 15, 17, 20, 30, 38, 39, 44, 45, 51, 56]),
  challenge("master", "loop", ["G"], [18, 22, 23, 26, 27, 33, 34, 35, 36, 47, 53, 55]),
  challenge("genius-RB", "line", ["R", "B"], GENIUS),
  challenge("genius-RY", "line", ["R", "Y"], GENIUS),
];

export const findPuzzle = (id: string): NamedPuzzle | undefined => PUZZLES.find((puzzle) => puzzle.id === id);
