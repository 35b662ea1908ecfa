import pMap from "p-map";
import { loadChampionship } from "../../championships/championship.ts";
import { eventsAfter } from "../../event-store/stream.ts";
import { loadSchedule } from "../../pairings/queries.ts";
import type { Services } from "../../services.ts";
import { readIndex } from "../projections.ts";
import type { Section } from "../section.ts";

const CHAMPIONSHIPS_PER_PAGE = 2;

/** It includes the pairings that have been unpaired or cancelled. */
async function timesIn(services: Services, championship: string, player: string): Promise<object[]> {
  const { state } = (await loadChampionship(services, championship)) ?? {};
  const fixtures = state ? [...state.fixtures.values(), ...state.removedFixtures.values()] : [];
  const own = new Set(
    fixtures.filter(({ players }) => players.includes(player)).map(({ pairing }) => pairing),
  );
  const items = await pMap(
    [...own].toSorted(),
    async (pairing) => {
      const stream = await loadSchedule(services, pairing);
      return stream ? [{ pairing, championship, events: eventsAfter(stream, 0) }] : [];
    },
    { concurrency: 16 },
  );
  return items.flat();
}

export const pairingTimes: Section = {
  about: {
    en: "For each of your pairings in a championship, the times that you and your opponent have proposed, answered and called off.",
    hu: "A bajnoki párosításaidban általad és az ellenfeled által javasolt, megválaszolt és lemondott időpontok.",
  },

  async read({ services }, player, start) {
    const page = { size: CHAMPIONSHIPS_PER_PAGE, start };
    const { entries, next } = await readIndex(services.views, player.id, "championship", page);
    const items = await Promise.all(entries.map(({ id }) => timesIn(services, id, player.id)));
    return { entries: items.flat(), next };
  },
};
