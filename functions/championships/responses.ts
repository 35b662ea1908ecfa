import { stringify } from "csv-stringify/sync";
import { stageOf, type Championship } from "../../engine/championship/evolve.ts";
import { resultAgainst, standingsOf } from "../../engine/championship/standings.ts";
import type { ChampionshipCard, ChampionshipPage } from "../../engine/protocol/cards.ts";
import { tagOf } from "../../engine/protocol/players.ts";
import { loadNames } from "../players/names.ts";
import type { PlayerStore } from "../stores/player-store.ts";

export function championshipCardOf(id: string, state: Championship): ChampionshipCard {
  const { name, terms, at } = state.opened;
  return { id, name, terms, at, stage: stageOf(state) };
}

export async function championshipPage(
  players: PlayerStore,
  id: string,
  state: Championship,
): Promise<ChampionshipPage> {
  const { opened, entrants, seq, fixtures } = state;
  const nameOf = await loadNames(players, [opened.organiser, ...entrants]);
  return {
    ...championshipCardOf(id, state),
    seq,
    organiser: nameOf(opened.organiser),
    pointsAGame: opened.pointsAGame,
    standings: standingsOf(state).map((row) => ({ ...row, name: nameOf(row.player).name })),
    fixtures,
  };
}

/** The cross-table for a spreadsheet. A name that looks like a formula stays text, and the byte-order mark makes Excel read UTF-8. */
export function crossTableCsv({ standings, fixtures }: ChampionshipPage): string {
  const opponents = standings.map(({ name, player }) => `${name} ${tagOf(player)}`);
  const header = ["Place", "Player", "Tag", ...opponents, "Played", "Won", "Forfeited", "Points"];
  const rows = standings.map(({ place, player, name, played, wins, points }) => {
    const against = standings.map((other) => resultAgainst(fixtures, player, other.player)?.points);
    const forfeited = fixtures.filter(
      ({ status, players, result }) =>
        status === "forfeited" && result?.points[players.indexOf(player)] === 0,
    );
    return [place, name, tagOf(player), ...against, played, wins, forfeited.length, points];
  });
  return stringify([header, ...rows], { bom: true, escape_formulas: true, record_delimiter: "windows" });
}
