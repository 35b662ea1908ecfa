// The training loop: play games with the newest networks, fit the networks to them, and repeat.
import { Network } from "../../engine/bots/network/network.ts";
import { Random, seedFrom } from "../../engine/bots/random.ts";
import { range, sum } from "../../engine/lists.ts";
import type { Examples } from "./examples.ts";
import { Optimiser, randomNetwork } from "./optimiser.ts";
import type { Recipe } from "./recipe.ts";

/** A generation's games are split into this many batches, so the result is the same on any number of cores. */
export const BATCHES = 8;

type ByNetwork<Value> = Readonly<Record<string, Value>>;

/** Some of a generation's games. It is plain data, so that it can be sent to another thread. */
export interface Batch {
  readonly weights: ByNetwork<Float64Array>;
  readonly generation: number;
  readonly games: number;
  readonly seed: number;
}

export interface Checkpoint {
  readonly generation: number;
  readonly weights: ByNetwork<Float64Array>;
  readonly losses: ByNetwork<number>;
}

export const mapValues = <From, To>(
  record: ByNetwork<From>,
  convert: (value: From, name: string) => To,
): ByNetwork<To> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value, name)]));

export const playBatch = (recipe: Recipe, { weights, seed, ...batch }: Batch): ByNetwork<Examples> =>
  recipe.selfPlay(
    mapValues(recipe.networks, ({ shape }, name) => new Network(shape, weights[name]!)),
    { ...batch, random: new Random(seed) },
  );

/** Yields the weights after each generation. `play` calls `playBatch`, in this thread or in another. */
export async function* train(
  recipe: Recipe,
  seed: number,
  play: (batch: Batch) => Promise<ByNetwork<Examples>>,
): AsyncGenerator<Checkpoint, void> {
  const random = new Random(seed);
  const optimisers = mapValues(recipe.networks, ({ shape }) => new Optimiser(randomNetwork(shape, random)));
  const weights = mapValues(optimisers, ({ network }) => network.weights);
  const [firstRate, lastRate] = recipe.learningRate;
  const games = Math.ceil(recipe.games / BATCHES);
  let recent: ByNetwork<Examples>[] = [];
  for (const generation of range(recipe.generations)) {
    const played = await Promise.all(
      range(BATCHES).map((batch) =>
        play({ weights, generation, games, seed: seedFrom(seed, generation, batch) }),
      ),
    );
    recent = [...recent, ...played].slice(-BATCHES * recipe.window(generation));
    const remaining = (1 + Math.cos((Math.PI * generation) / recipe.generations)) / 2;
    const learningRate = lastRate + (firstRate - lastRate) * remaining;
    const losses = mapValues(recipe.networks, ({ fit, samplesPerExample }, name) => {
      const samples = samplesPerExample * sum(played.map((batch) => batch[name]!.phases.length));
      const sets = recent.map((batch) => batch[name]!);
      return fit(optimisers[name]!, sets, { samples, learningRate, random });
    });
    yield { generation, weights, losses };
  }
}
