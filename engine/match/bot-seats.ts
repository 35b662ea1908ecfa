// The computer's seats in a game. A bot is known by its seat, under an id that no person can have.
import type { Level } from "../bots/levels.ts";
import { range } from "../lists.ts";
import type { Terms } from "./terms.ts";

type Seats = Pick<Terms, "players" | "bots">;

/** The level of the bot that has this seat, or will have it when the game starts. */
export const levelAt = ({ players, bots = [] }: Seats, seat: number): Level | undefined =>
  bots[seat - players + bots.length] ?? undefined;

export const seatsForPeople = (terms: Seats): number[] =>
  range(terms.players).filter((seat) => !levelAt(terms, seat));

/** One person against the computer. */
export const isSolo = (terms: Seats): boolean => seatsForPeople(terms).length === 1;

export const botId = (seat: number): string => `bot-${seat}`;

export const botName = (level: Level): string => `Level ${level} bot`;
