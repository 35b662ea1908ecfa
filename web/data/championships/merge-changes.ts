import type { ChampionshipPage, ServedFixture } from "../../../engine/protocol/cards.ts";
import { groupBy } from "../../../engine/lists.ts";

/** The whole page, from the fixtures that were known and an answer to `?after=`. */
export function mergeChanges(known: readonly ServedFixture[], answer: ChampionshipPage): ChampionshipPage {
  const { removedFixtures, ...page } = answer;
  // Only an answer that has every fixture comes without this list.
  if (!removedFixtures) return page;
  if (removedFixtures.length === 0 && page.fixtures.length === 0) return { ...page, fixtures: known };
  const byPairing = (fixtures: readonly ServedFixture[]) => groupBy(fixtures, ({ pairing }) => pairing);
  // A pairing that has changed comes with all its games, and keeps its place.
  const pairings = new Map([...byPairing(known), ...byPairing(page.fixtures)]);
  const removed = new Set(removedFixtures);
  return { ...page, fixtures: [...pairings.values()].flat().filter(({ game }) => !removed.has(game)) };
}
