// The order of all entrants: by the last phase that each has reached, and then by their place in it.
import { itemAt } from "../lists.ts";
import { bracketOf } from "./formats/knockout.ts";
import { phaseAt, stageOf, type Championship } from "./state.ts";
import { gamesByPlayer, pointsPerGame, splitByValue, tablesOf, tallyOf, type Tally } from "./tables.ts";

/** The tally is that of all phases together. */
export interface Standing extends Tally {
  /** From 1. Players who are level share a place. */
  readonly place: number;
  readonly player: string;
}

/** Those who lose in the same round are level. */
function knockoutLevels(state: Championship, phase: number): string[][] {
  const progress = new Map<string, number>();
  for (const { round, players, outcome } of bracketOf(state, phase).flat()) {
    const isStillIn = outcome.type !== "decided";
    for (const player of players)
      progress.set(player, outcome.winner === player ? round + 1 : round + Number(isStillIn) / 2);
  }
  return splitByValue(itemAt(state.startedPhases, phase).seeds, (player) => progress.get(player) ?? 1);
}

/** All the groups' winners come first, then all who are second, and so on. */
function tableLevels(state: Championship, phase: number): string[][] {
  const tables = tablesOf(state, phase);
  const rows = tables.flatMap((table) => table.rows);
  return splitByValue(rows, ({ place }) => -place)
    .flatMap((level) => splitByValue(level, (row) => (tables.length > 1 ? pointsPerGame(row) : 0)))
    .map((level) => level.map(({ player }) => player));
}

/** Before the start everyone is level. */
export function standingsOf(state: Championship): Standing[] {
  const phases = state.startedPhases.map(({ phase }) => phase);
  const games = phases.map((phase) => gamesByPlayer(state, phase));
  const levels = phases
    .toReversed()
    .flatMap((phase) =>
      (phaseAt(state, phase).format === "knockout" ? knockoutLevels : tableLevels)(state, phase),
    );

  const standings = new Map<string, Standing>();
  for (const level of [...levels, state.entrants]) {
    const place = standings.size + 1;
    for (const player of level.filter((each) => !standings.has(each)))
      standings.set(player, {
        place,
        player,
        ...tallyOf(games.flatMap((ofPhase) => ofPhase.get(player) ?? [])),
      });
  }
  return [...standings.values()];
}

/** A final that both players have forfeited has no winner. */
function hasWinner(state: Championship): boolean {
  const { phase, seeds } = itemAt(state.startedPhases, -1);
  if (phaseAt(state, phase).format !== "knockout" || seeds.length < 2) return seeds.length > 0;
  return bracketOf(state, phase).at(-1)?.[0]?.outcome.winner !== undefined;
}

/** Places 1 to 3, once it is over. If no game has been played, there is no podium. */
export function podiumOf(state: Championship, standings?: readonly Standing[]): Standing[] {
  if (
    stageOf(state) !== "over" ||
    !state.fixtures.some(({ status }) => status === "played") ||
    !hasWinner(state)
  )
    return [];
  return (standings ?? standingsOf(state)).filter(({ place }) => place <= 3);
}

/** The players in first place, once it is over. */
export const championsOf = (state: Championship): string[] =>
  podiumOf(state).flatMap(({ place, player }) => (place === 1 ? player : []));
