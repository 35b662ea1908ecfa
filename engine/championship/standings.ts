import { itemAt } from "../lists.ts";
import { toTenths } from "../match/outcome.ts";
import type { Championship, Fixture } from "./evolve.ts";

/** One row of the cross-table. */
export interface Standing {
  /** Counts from 1. Tied players share a place. */
  readonly place: number;
  readonly player: string;
  readonly points: number;
  readonly played: number;
  readonly wins: number;
}

/** Ranks the players by points, and then by games won. */
export function standingsOf({ entrants, fixtures }: Championship): Standing[] {
  const rows = entrants.map((player) => {
    const results = fixtures.flatMap(({ players, result }) =>
      result && players.includes(player) ? [{ seat: players.indexOf(player), ...result }] : [],
    );
    return {
      player,
      points: toTenths(results.reduce((sum, { points, seat }) => sum + itemAt(points, seat), 0)),
      played: results.length,
      wins: results.filter(({ winners, seat }) => winners.length === 1 && winners[0] === seat).length,
    };
  });
  type Row = (typeof rows)[number];
  const compare = (a: Row, b: Row): number => b.points - a.points || b.wins - a.wins;
  return rows
    .toSorted(compare)
    .map((row) => ({ place: 1 + rows.filter((other) => compare(other, row) < 0).length, ...row }));
}

/** One cell of the cross-table: the game between two players, and the points that the first has from it so far. */
export function resultAgainst(
  fixtures: readonly Fixture[],
  player: string,
  opponent: string,
): { readonly fixture: Fixture; readonly points: number | undefined } | undefined {
  const isTheirs = ({ players }: Fixture): boolean => players.includes(player) && players.includes(opponent);
  const fixture = player === opponent ? undefined : fixtures.find(isTheirs);
  return fixture && { fixture, points: fixture.result?.points[fixture.players.indexOf(player)] };
}
