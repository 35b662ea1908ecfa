// Ratings are a fold of rated results. The arithmetic is openskill's.
import { rate, rating } from "openskill";
import { bradleyTerryFull } from "openskill/models";
import { itemAt } from "./lists.ts";
import type { Joined, Stamp } from "./match/events.ts";
import { PROVISIONAL_GAMES, UNRATED, type Rating } from "./protocol/players.ts";

/** An entry in the log of one kind of game's rated results. Stored for ever. */
export interface Rated extends Stamp {
  readonly type: "rated";
  /** The game's id. `at` is when it ended. */
  readonly game: string;
  /** By seat. */
  readonly players: readonly string[];
  /** The seats by place, best first. */
  readonly places: readonly (readonly number[])[];
}

/** Whose rating a seat plays for. Each level of the computer has one, which moves like a person's. */
export const ratedAs = ({ player, bot }: Joined): string => (bot ? `${LEVEL}${bot}` : player);

const LEVEL = "level-";
export const isPerson = (rated: string): boolean => !rated.startsWith(LEVEL);

/** What is believed of one player's strength, and after how many games. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
  readonly games: number;
}

export const NEWCOMER: Skill = { ...rating(), games: 0 };

/** By seat, as `before` is. */
export function skillsAfter(before: readonly Skill[], { places }: Pick<Rated, "places">): Skill[] {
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
