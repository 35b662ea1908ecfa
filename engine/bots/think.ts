// The entry point of the bots. Questions and answers are plain data, so that they can be sent to another thread.
import { definitionOf } from "../definitions.ts";
import type { Position } from "../rules.ts";
import type { Bot, SearchResources } from "./bot.ts";
import { Budget } from "./budget.ts";
import { LEVELS, type Level } from "./levels.ts";
import { Random } from "./random.ts";

export interface Question {
  /** The game must not be over. */
  readonly position: Position;
  readonly level: Level;
  readonly seed: number;
  /** Overrides the level's node budget. */
  readonly nodes?: number;
  /** A time limit. Unless it cuts the search short, the same question always gets the same answer. */
  readonly ms?: number;
}

export interface Answer {
  readonly move: string;
  /** Whether the position is solved. If so, `margin` is the mover's final score minus the opponent's. */
  readonly exact: boolean;
  readonly margin?: number;
}

export function resourcesFor(
  bot: Bot,
  question: Omit<Question, "position">,
  now?: () => number,
): SearchResources {
  const { level, seed, nodes = bot.nodes[level], ms } = question;
  if (!LEVELS.includes(level)) throw new RangeError(`There is no level ${level}`);
  if (!Number.isFinite(nodes) && !Number.isFinite(ms))
    throw new RangeError("A search needs a limit of nodes or of time");
  if (!(nodes >= 0)) throw new RangeError(`A search cannot have ${nodes} nodes`);
  if (ms !== undefined && !now) throw new Error("A time to think needs a clock");
  return {
    random: new Random(seed),
    budget: new Budget(nodes, now && ms !== undefined ? { ms, now } : undefined),
  };
}

/** Finds a bot's move. `now` reads a clock in milliseconds, and is needed only with `ms`. */
export function think(question: Question, now?: () => number): Answer {
  const { position, level } = question;
  if (position.toMove === null) throw new Error("A finished game has no best move");
  const { bot, rules } = definitionOf(position.game);
  const { move, margin } = bot.choose(position, level, resourcesFor(bot, question, now));
  return {
    move: rules.formatMove(move),
    exact: margin !== undefined,
    ...(margin !== undefined && { margin }),
  };
}

export interface DrawOffer {
  readonly position: Position;
  /** The bot's seat. */
  readonly seat: number;
  readonly seed: number;
}

/**
 * A bot accepts a draw when its chance of winning is clearly below an equal share, or far below it if the bot
 * leads on points.
 */
export function wantsDraw({ position, seat, seed }: DrawOffer): boolean {
  const { bot, rules } = definitionOf(position.game);
  const [scores, seats] = [rules.scores(position), rules.seatsInPlay(position)];
  const leads = seats.every((other) => other === seat || scores[seat]! > scores[other]!);
  return bot.winProbability(position, seat, new Random(seed)) < (leads ? 0.4 : 0.8) / seats.length;
}

/** Runs the bots' searches, in this thread or in another. */
export interface BotSearch {
  think(question: Question): Promise<Answer>;
  wantsDraw(offer: DrawOffer): Promise<boolean>;
}

/** A `BotSearch` that runs in the caller's thread and blocks it. */
export const inlineSearch = (now: () => number): BotSearch => ({
  think: async (question) => think(question, now),
  wantsDraw: async (offer) => wantsDraw(offer),
});
