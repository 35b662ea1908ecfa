import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { sigmoid } from "../../engine/bots/network/network.ts";
import { SparseVector } from "../../engine/bots/network/sparse-vector.ts";
import { Random } from "../../engine/bots/random.ts";
import { range } from "../../engine/lists.ts";
import { ExampleWriter } from "../../scripts/train/examples.ts";
import { fitPolicy, softmax } from "../../scripts/train/fit-policy.ts";
import { fitValue } from "../../scripts/train/fit-value.ts";
import { Optimiser, randomNetwork } from "../../scripts/train/optimiser.ts";
import { RECIPES } from "../../scripts/train/recipes.ts";
import { playBatch, train } from "../../scripts/train/train.ts";
import { ROOT } from "../support/site.ts";

const GAMES = Object.keys(RECIPES);

function featuresOf(...indices) {
  const features = new SparseVector(4);
  for (const index of indices) features.add(index);
  return features;
}

function fitted(fit, writer) {
  const random = new Random(1);
  const network = randomNetwork({ inputs: 4, hidden: [8], outputs: 1, phases: 1 }, random);
  fit(new Optimiser(network), [writer.pack()], { samples: 300_000, learningRate: 0.01, random });
  return network;
}

test("a value network learns what no weighted sum can", () => {
  const [inputs, targets] = [
    [featuresOf(0, 2), featuresOf(0, 3), featuresOf(1, 2), featuresOf(1, 3)],
    [0.1, 0.8, 0.9, 0.3],
  ];
  const writer = new ExampleWriter();
  for (const features of inputs) writer.add(features, 0);
  writer.targets.push(...targets);
  const network = fitted(fitValue, writer);
  expect(inputs.map((features) => sigmoid(network.evaluate(features, 0)))).toEqual(
    targets.map((target) => expect.closeTo(target, 1)),
  );
});

test("a policy network learns the odds between moves that it never saw together", () => {
  const writer = new ExampleWriter();
  for (const first of range(2)) {
    writer.startGroup();
    for (const move of [first, first + 1]) writer.add(featuresOf(move), 0);
    writer.targets.push(2 / 3, 1 / 3);
  }
  const network = fitted(fitPolicy, writer);
  expect(softmax(range(3).map((move) => network.evaluate(featuresOf(move), 0)))).toEqual(
    [4 / 7, 2 / 7, 1 / 7].map((share) => expect.closeTo(share, 1)),
  );
});

test.each(GAMES)("training for %s depends on its seed, and not on the order of its batches", async (game) => {
  const recipe = { ...RECIPES[game], generations: 2, games: 16 };
  const run = async (seed, play) => {
    let last;
    for await (last of train(recipe, seed, play));
    return last;
  };
  const inOrder = async (batch) => playBatch(recipe, batch);
  const waiting = [];
  const lastFirst = (batch) =>
    new Promise((resolve) => {
      waiting.push(() => resolve(playBatch(recipe, structuredClone(batch))));
      setImmediate(() => waiting.pop()());
    });
  const first = await run(1, inOrder);
  expect(Object.values(first.weights).map((weights) => weights.every(Number.isFinite))).not.toContain(false);
  expect(await run(1, lastFirst)).toEqual(first);
  expect((await run(2, inOrder)).losses).not.toEqual(first.losses);
});

const weightsOf = (game) => readFileSync(join(ROOT, "engine/bots", game, "weights.json"), "utf8");

test("all the weights together take about 200 KB", () => {
  expect(GAMES.map(weightsOf).join("").length).toBeLessThan(205 * 1024);
});

test.each(GAMES)("only code that searches loads the weights for %s", (game) => {
  const sample = JSON.parse(weightsOf(game)).value.slice(0, 200);
  const holders = ["dist/web", "dist/functions"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter(
        (file) => /\.m?js$/.test(file) && readFileSync(join(ROOT, folder, file), "utf8").includes(sample),
      )
      .map((file) => file.replaceAll(sep, "/")),
  );
  expect(holders.filter((file) => !/^bot\/|\/worker-[^/]+$/.test(file))).toEqual([]);
  expect(holders).toContain("bot/index.mjs");
});
