// The arithmetic of ratings, which is openskill's.
import { rate, rating } from "openskill";
import { bradleyTerryFull } from "openskill/models";
import { itemAt } from "../lists.ts";
import type { Joined } from "../match/events.ts";
import { PROVISIONAL_GAMES, UNRATED, type Rating } from "../protocol/players.ts";
import type { RatedEvent } from "./events.ts";

/** The id whose rating a seat plays for. Each level of the computer has one, which changes like a person's. */
export const ratedAs = ({ player, bot }: Joined): string => (bot ? `${LEVEL}${bot}` : player);

const LEVEL = "level-";
export const isPerson = (rated: string): boolean => !rated.startsWith(LEVEL);

/** The estimate of a player's strength, its uncertainty, and the number of games behind it. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
  readonly games: number;
}

export const NEWCOMER: Skill = { ...rating(), games: 0 };

/** By seat, as `before` is. */
export function skillsAfter(before: readonly Skill[], { places }: Pick<RatedEvent, "places">): Skill[] {
  // From 1: openskill takes a rank of 0 for a missing one.
  const rank = before.map((_, seat) => 1 + places.findIndex((seats) => seats.includes(seat)));
  const teams = before.map(({ mu, sigma }) => [{ mu, sigma }]);
  // Its default model can move two who share a place down further than someone behind them. This one compares each pair.
  return rate(teams, { rank, model: bradleyTerryFull }).map((team, seat) => ({
    ...itemAt(team, 0),
    games: itemAt(before, seat).games + 1,
  }));
}

/** On the scale that players know from chess: a newcomer has 1500, give or take about 330. */
export function ratingOf({ mu, games }: Skill): Rating {
  const points = Math.max(0, Math.round(UNRATED.rating + 40 * (mu - NEWCOMER.mu)));
  return { rating: points, games, provisional: games < PROVISIONAL_GAMES };
}
