import { seedsOf } from "../../../engine/championship/draw.ts";
import type { ChampionshipEvent } from "../../../engine/championship/events.ts";
import { publicEventOf } from "../../../engine/championship/public-texts.ts";
import { standingsOf } from "../../../engine/championship/standings.ts";
import { allFixtures, findAnyFixture, type Championship } from "../../../engine/championship/state.ts";
import { loadChampionship, type ChampionshipStream } from "../../championships/championship.ts";
import { championshipCardOf } from "../../championships/responses.ts";
import { eventsAfter } from "../../event-store/stream.ts";
import { chunksOf } from "../../games/responses.ts";
import { readIndex } from "../projections.ts";
import type { Section } from "../section.ts";

const AT_ONCE = 4;
const EVENT_BYTES = 512 * 1024;

function championshipItem(id: string, state: Championship, player: string): object {
  const hasSeed = state.startedPhases.length > 0 && state.entrants.includes(player);
  return {
    ...championshipCardOf(id, state),
    organisedByYou: state.opened.organiser === player,
    isDeputy: state.deputies.includes(player),
    hasWithdrawn: state.withdrawn.includes(player),
    seed: hasSeed ? seedsOf(state).indexOf(player) + 1 : undefined,
    standing: standingsOf(state).find((row) => row.player === player),
    fixtures: allFixtures(state).filter(({ players }) => players.includes(player)),
  };
}

export const championships: Section = {
  about: {
    en: "The championships that you have organised, helped to run as a deputy or entered, even if you withdrew, with your standing and fixtures. A championship's whole log is at /api/championships/ID/events.",
    hu: "A bajnokságok, amelyeket szerveztél, amelyekben helyettes voltál vagy amelyekre neveztél, akkor is, ha visszaléptél, a helyezéseddel és a párosításaiddal. Egy bajnokság teljes naplója itt érhető el: /api/championships/ID/events.",
  },

  async read({ services }, player, start) {
    const page = { size: AT_ONCE, start };
    const { entries, next } = await readIndex(services.views, player.id, "championship", page);
    const items = entries.map(async ({ id }) => {
      const stream = await loadChampionship(services, id);
      return stream ? [championshipItem(id, stream.state, player.id)] : [];
    });
    return { entries: (await Promise.all(items)).flat(), next };
  },
};

function isDoneBy(event: ChampionshipEvent, player: string): boolean {
  if (event.type === "opened") return event.organiser === player;
  if ("by" in event && event.by !== undefined) return event.by === player;
  return "player" in event && event.player === player;
}

function isAbout(state: Championship, event: ChampionshipEvent, player: string): boolean {
  const plays = (game: string): boolean => findAnyFixture(state, game)?.players.includes(player) === true;
  if ("player" in event) return event.player === player;
  if (event.type === "seeded") return event.players.includes(player);
  if (event.type === "unpaired") return event.games.some(plays);
  if (event.type === "deadline-extended") return event.pairing !== undefined && plays(event.pairing);
  return "game" in event && plays(event.game);
}

/** What a player has written is theirs to read, even while a moderator hides it. */
function eventsOf(stream: ChampionshipStream, player: string, after: number): ChampionshipEvent[] {
  const { state, commits } = stream;
  // The first event of a commit is what its sender has done, and the rest follows from that.
  const sent = new Set(commits.flatMap((commit) => (commit.player === player ? commit.events[0]?.seq : [])));
  return eventsAfter(stream, after).flatMap((event) => {
    if (sent.has(event.seq) || isDoneBy(event, player)) return event;
    return isAbout(state, event, player) ? publicEventOf(state, event) : [];
  });
}

export const championshipEvents: Section = {
  about: {
    en: "What you have done in those championships as an entrant, an organiser or a deputy, and what has been recorded there about you or your games, with the reasons.",
    hu: "Amit ezekben a bajnokságokban nevezőként, szervezőként vagy helyettesként tettél, és amit ott rólad vagy a játszmáidról feljegyeztek, az indoklásokkal együtt.",
  },

  /** It reads one championship at a time, or a part of one. `start` has its entry in the index, and the last `seq` read. */
  async read({ services }, player, start) {
    const [entryStart, after] = start?.split(" ") ?? [];
    const page = { size: 1, start: entryStart };
    const { entries, next } = await readIndex(services.views, player.id, "championship", page);
    const [entry] = entries;
    const stream = entry && (await loadChampionship(services, entry.id));
    if (!stream) return { entries: [], next };
    const events = eventsOf(stream, player.id, Number(after) || 0);
    const [fitting = []] = chunksOf(events, EVENT_BYTES);
    return {
      entries: fitting.map((event) => ({ championship: entry.id, ...event })),
      next: fitting.length < events.length ? `${entry.start} ${fitting.at(-1)?.seq}` : next,
    };
  },
};
