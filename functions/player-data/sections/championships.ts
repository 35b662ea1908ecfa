import { standingsOf } from "../../../engine/championship/standings.ts";
import { allFixtures } from "../../../engine/championship/state.ts";
import { loadChampionship, type ChampionshipStream } from "../../championships/championship.ts";
import { championshipCardOf } from "../../championships/responses.ts";
import { readIndex } from "../projections.ts";
import type { Section } from "../section.ts";

const PAGE_SIZE = 4;

function championshipItem(id: string, { state, commits }: ChampionshipStream, player: string): object {
  const isOrganiser = state.opened.organiser === player;
  const events = commits.flatMap((commit) => commit.events);
  return {
    ...championshipCardOf(id, state),
    organisedByYou: isOrganiser,
    standing: standingsOf(state).find((row) => row.player === player),
    fixtures: allFixtures(state).filter(({ players }) => players.includes(player)),
    events: events.filter((event) => isOrganiser || ("player" in event && event.player === player)),
  };
}

export const championships: Section = {
  about: {
    en: "The championships that you have organised or entered, even if you withdrew, with your standing, fixtures and entries. Those that you organised have all their events.",
    hu: "A bajnokságok, amelyeket szerveztél vagy amelyekre neveztél, akkor is, ha visszaléptél: a helyezésed, a párosításaid és a nevezéseid. Az általad szervezetteknek minden eseménye szerepel.",
  },

  async read({ services }, player, start) {
    const { entries, next } = await readIndex(services.views, player.id, "championship", {
      size: PAGE_SIZE,
      start,
    });
    const items = entries.map(async ({ id }) => {
      const stream = await loadChampionship(services, id);
      return stream ? [championshipItem(id, stream, player.id)] : [];
    });
    return { entries: (await Promise.all(items)).flat(), next };
  },
};
