// Works out what a bot has to do next in a game, both on the site and on one device. This file imports no
// search code.
import { itemAt, range } from "../lists.ts";
import { botId, levelAt, seatsForPeople } from "../match/bot-seats.ts";
import { botBudgetMs } from "../match/clock.ts";
import type { PlayerCommand } from "../match/commands.ts";
import type { OfferKind } from "../match/events.ts";
import { moveIn } from "../match/evolve.ts";
import { positionOf, statusOf, type Match } from "../match/state.ts";
import { MAX_THINK_MS } from "./levels.ts";
import type { BotSearch } from "./think.ts";

export interface BotTask {
  readonly seat: number;
  /** An offer's kind means that the bot has to answer that offer. */
  readonly task: "join" | "move" | OfferKind;
  /** How long the bot waits after the last event, so that a person can follow the game. */
  readonly pauseMs: number;
}

const PAUSE_MS = { afterPerson: 600, afterBot: 1000 };
const MIN_THINK_MS = 10;

function pauseBeforeMove(match: Match): number {
  const { rules, created } = match;
  const { event } = itemAt(match.steps, -1);
  if (event.type !== "moved") return PAUSE_MS.afterPerson;
  const usual = levelAt(created, event.seat) ? PAUSE_MS.afterBot : PAUSE_MS.afterPerson;
  return Math.min(Math.max(usual, rules.watchMs?.(moveIn(rules, event)) ?? 0), botBudgetMs(match) / 2);
}

export function botTaskOf(match: Match): BotTask | undefined {
  const { created, offers, rules } = match;
  const position = positionOf(match);
  if (!created.bots) return undefined;
  if (!position) {
    // Bots need to join only in a game without people. Otherwise they are seated together with the last person.
    const hasOnlyBots = seatsForPeople(created).length === 0 && statusOf(match) === "waiting";
    return hasOnlyBots ? { seat: match.seats.length, task: "join", pauseMs: 0 } : undefined;
  }
  for (const task of ["takeback", "draw", "rematch"] as const) {
    const asked = task === "rematch" ? range(created.players) : rules.seatsInPlay(position);
    const seat = asked.find(
      (each) => levelAt(created, each) && offers[task]?.agreed.includes(each) === false,
    );
    if (seat !== undefined)
      return { seat, task, pauseMs: Math.min(PAUSE_MS.afterPerson, botBudgetMs(match) / 2) };
  }
  const seat = position.toMove;
  return seat !== null && levelAt(created, seat)
    ? { seat, task: "move", pauseMs: pauseBeforeMove(match) }
    : undefined;
}

/**
 * The command that carries out a task. Its id is derived from the log, so a task that runs twice takes effect
 * once. The search is given only the position.
 */
export async function commandFor(
  match: Match,
  { seat, task }: BotTask,
  { search, seed }: { readonly search: BotSearch; readonly seed: number },
): Promise<PlayerCommand> {
  const [sender, after] = [{ id: `bot-after-${match.seq}`, player: botId(seat) }, match.seq];
  if (task === "join") return { ...sender, type: "join" };
  const { position } = itemAt(match.steps, -1);
  if (task === "move") {
    const ms = Math.max(MIN_THINK_MS, Math.min(MAX_THINK_MS, botBudgetMs(match) / 2));
    const { move } = await search.think({ position, level: levelAt(match.created, seat)!, seed, ms });
    return { ...sender, type: "move", move, after };
  }
  const agrees = task !== "draw" || (await search.wantsDraw({ position, seat, seed }));
  return agrees
    ? { ...sender, type: "accept", offer: task, after }
    : { ...sender, type: "decline", offer: task };
}
