// The bots' seats in a game. A bot's player id is derived from its seat, and no person can have such an id.
import type { Level } from "../bots/levels.ts";
import { firstRepeat, range } from "../lists.ts";
import type { Terms } from "./terms.ts";

type Seats = Pick<Terms, "players" | "bots">;

/** The level of the bot that has this seat, or will have it when the game starts. */
export const levelAt = ({ players, bots = [] }: Seats, seat: number): Level | undefined =>
  bots[seat - players + bots.length] ?? undefined;

export const seatsForPeople = (terms: Seats): number[] =>
  range(terms.players).filter((seat) => !levelAt(terms, seat));

/** Whether the game is one person against the computer. */
export const isSolo = (terms: Seats): boolean => seatsForPeople(terms).length === 1;

/** The `bots` of these terms after a seat has been given to a bot, or with `null` has been freed. */
export function botsWith(terms: Seats, seat: number, level: Level | null): Terms["bots"] {
  const bySeat = range(terms.players).map((each) => (each === seat ? level : (levelAt(terms, each) ?? null)));
  return bySeat.some(Boolean) ? bySeat.slice(bySeat.findIndex(Boolean)) : undefined;
}

/** Each level has one rating, so it can have only one seat of a rated game. A person must play too. */
export const canBeRated = (terms: Seats): boolean =>
  seatsForPeople(terms).length > 0 && !firstRepeat(terms.bots?.filter(Boolean) ?? []);

export const botId = (seat: number): string => `bot-${seat}`;

export const botName = (level: Level): string => `Level ${level} bot`;
