import { expect, test } from "vitest";
import { mergeChanges } from "../../web/data/championships/merge-changes.ts";
import { enterResult, organise, playBySeed, startedCup } from "../support/championship-reader.ts";
import { startSite } from "../support/site.ts";

test("a page that has merged every change equals one that is fetched whole", async () => {
  const { api } = await startSite();
  const phases = [{ format: "round-robin", groupSize: 2, advance: 1, games: 2 }, { format: "knockout" }];
  const cup = await startedCup(api, 4, { game: "hextri", phases });
  let page = await cup.page();
  const [{ game }] = page.fixtures;
  const steps = [
    () => {},
    () => organise(cup, { type: "replay", game }),
    () => playBySeed(cup, ({ phase }) => phase === 0),
    () => enterResult(cup, [1, 2], [0.5, 0.5]),
    () =>
      organise(cup, {
        type: "replay",
        game: page.fixtures[0].game,
        laterRounds: "pair-again",
        begunGames: 1,
      }),
    () => organise(cup, { type: "cancel" }),
  ];
  await enterResult(cup, [1, 4], [1, 0]);
  for (const step of steps) {
    await step();
    page = mergeChanges(page.fixtures, await api.get(`championships/${cup.id}?after=${page.seq}`));
    expect(page).toEqual(await cup.page());
  }
  expect(page.cancellation).toEqual({ at: expect.any(Number), reason: "Played at the club" });
});
