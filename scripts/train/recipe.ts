import type { Network, NetworkShape } from "../../engine/bots/network/network.ts";
import type { Random } from "../../engine/bots/random.ts";
import type { Examples } from "./examples.ts";
import type { Optimiser } from "./optimiser.ts";
import type { FitOptions } from "./fit-value.ts";

interface NetworkRecipe {
  readonly shape: NetworkShape;
  /** Returns the loss. */
  fit(optimiser: Optimiser, sets: readonly Examples[], options: FitOptions): number;
  /** How many examples are drawn for fitting, for each one that self-play adds. */
  readonly samplesPerExample: number;
}

/** How one game's networks are trained. `Name` tells its networks apart. */
export interface Recipe<Name extends string = string> {
  readonly networks: Readonly<Record<Name, NetworkRecipe>>;
  /** A generation plays `games` games with the newest networks, and then fits them. */
  readonly generations: number;
  readonly games: number;
  /** Fitting draws from the games of this many recent generations. */
  window(generation: number): number;
  /** It falls from the first value to the second, along half a cosine wave. */
  readonly learningRate: readonly [number, number];
  /** Plays some of a generation's games. Generations count from 0, whose networks are random. */
  selfPlay(
    networks: Readonly<Record<Name, Network>>,
    batch: { readonly generation: number; readonly games: number; readonly random: Random },
  ): Record<Name, Examples>;
}
