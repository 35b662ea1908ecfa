import { stringify } from "csv-stringify/sync";
import type { ChampionshipPage } from "../../engine/protocol/cards.ts";
import { tagOf } from "../../engine/protocol/players.ts";

/** The cross-table for a spreadsheet. A name that looks like a formula stays text, and the byte-order mark makes Excel read UTF-8. */
export function crossTableCsv({ standings, fixtures }: ChampionshipPage): string {
  const opponents = standings.map(({ name, player }) => `${name} ${tagOf(player)}`);
  const header = ["Place", "Player", "Tag", ...opponents, "Played", "Won", "Forfeited", "Points"];
  const rows = standings.map(({ place, player, name, played, wins, points }) => {
    const against = standings.map((other) => {
      const fixture = fixtures.find(
        ({ players }) =>
          other.player !== player && players.includes(player) && players.includes(other.player),
      );
      return fixture?.result?.points[fixture.players.indexOf(player)];
    });
    const forfeited = fixtures.filter(
      ({ status, players, result }) =>
        status === "forfeited" && result?.points[players.indexOf(player)] === 0,
    );
    return [place, name, tagOf(player), ...against, played, wins, forfeited.length, points];
  });
  return stringify([header, ...rows], { bom: true, escape_formulas: true, record_delimiter: "windows" });
}
