import type { SQSBatchResponse, SQSEvent } from "aws-lambda";
import { setTimeout as sleep } from "node:timers/promises";
import { commandFor, botTaskOf } from "../engine/bots/task.ts";
import { seedFrom } from "../engine/bots/random.ts";
import type { BotSearch } from "../engine/bots/think.ts";
import { GameLogs } from "./game/game-logs.ts";
import { push } from "./game/push.ts";
import { submit } from "./game/submit.ts";
import type { Reminder } from "./queue.ts";
import { attempting, onMessages } from "./reminders.ts";
import type { Services } from "./services.ts";

export type BotHandler = (event: SQSEvent) => Promise<SQSBatchResponse>;

/** The function behind the bots' queue. A message only says "look at this game", so a repeat does no harm. */
export function botHandler(services: Services, search: BotSearch): BotHandler {
  const logs = new GameLogs(services);

  /** Does one thing. What it appends has a follow-up of its own, which asks for the next. */
  async function act({ subject: game }: Reminder): Promise<void> {
    const found = await logs.current(game);
    if (!found.ok) return;
    const log = found.value;
    const { match } = log;
    const task = botTaskOf(match);
    if (!task) return;

    const seed = seedFrom(game, match.seq);
    const { player, ...body } = await commandFor(match, task, { search, seed, now: services.now() });
    await sleep(Math.max(0, Math.min(task.pauseMs, match.at + task.pauseMs - services.now())));
    // A move would sweep away an offer that has been made meanwhile.
    await logs.catchUp(log);
    if (log.match.seq > match.seq) return;

    const accepted = await submit(services, logs, { game, player, body });
    if (accepted.ok) await push(services, accepted.value);
    else if (log.match.seq === match.seq) throw new Error(`A bot was refused. ${accepted.error.message}`);
  }

  return ({ Records }) => onMessages(Records, attempting(services, act));
}
