import { describe, expect, test } from "vitest";
import { BUGS } from "./bugs.ts";
import { launch, plantBugPlugin } from "./launch.ts";
import { failureOf, gamesIn, totalsOf } from "./report.ts";
import { FAULTS } from "./world/faults.ts";

test("every invariant holds under faults, and a seed alone repeats its run exactly", async () => {
  const runs = await launch({ games: 30, seed: 1 });
  const last = runs.at(-1);
  expect(last.failure && failureOf(last)).toBeUndefined();
  expect(gamesIn(runs)).toBeGreaterThanOrEqual(30);
  expect(Object.keys(totalsOf(runs, "Faults")).length).toBeGreaterThan(Object.keys(FAULTS).length / 2);

  expect(new Set(runs.map(({ traceHash }) => traceHash)).size).toBe(runs.length);
  expect(await launch({ games: 1, seed: last.seed })).toEqual([last]);
});

describe("a planted bug", () => {
  // These show within moments. `npm run simulate -- --plant each` tries them all.
  test.each(["answer-before-store", "forget-command-ids", "append-without-condition"])(
    "%s breaks its invariant, and the failure names its seed",
    async (name) => {
      const last = (await launch({ games: 200, seed: 1, bug: BUGS[name] })).at(-1);
      expect(BUGS[name].caughtBy).toContain(last.failure?.invariant);
      expect(failureOf(last, name)).toContain(`--seed ${last.seed} --plant ${name}`);
    },
  );

  test("fits the source as it is today, or says that it does not", async () => {
    for (const bug of Object.values(BUGS)) await plantBugPlugin(bug);
    const outdated = { ...BUGS["answer-before-store"], right: "no such code" };
    await expect(plantBugPlugin(outdated)).rejects.toThrow("bugs.ts must follow it");
  });
});
