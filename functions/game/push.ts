import type { GameEvent, ServedEvent } from "../../engine/match/events.ts";
import { seatOf } from "../../engine/match/state.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import type { ServerMessage } from "../../engine/protocol/socket.ts";
import { crowdDeadline, deliver, warnOfPush } from "../broadcast.ts";
import type { Services } from "../services.ts";
import type { Watcher } from "../stores/watcher-store.ts";
import type { GameLog } from "./game-log.ts";
import { inRuns, withNames } from "./served.ts";

/** Room in a message for what stands around the events. */
const ENVELOPE_BYTES = 200;

export interface Appended {
  readonly log: GameLog;
  readonly events: readonly GameEvent[];
  /** False for a repeat, whose events were pushed when it was first accepted. */
  readonly isNews: boolean;
}

/** Events in as many messages as they need. */
export const messagesOf = (game: string, events: readonly ServedEvent[]): ServerMessage[] =>
  Array.from(inRuns(events, LIMITS.pushBytes - ENVELOPE_BYTES), (run) => ({
    type: "events",
    game,
    events: run,
  }));

/** The socket that a command came by, and what to tell it after the events. */
interface Sender {
  readonly connection: string;
  readonly answer: ServerMessage;
}

/** Tells every watcher of stored events: the players first, then the spectators. No player waits for another. */
export async function push(services: Services, appended: Appended, sender?: Sender): Promise<void> {
  const { id: game, match } = appended.log;
  const warn = warnOfPush(services, game);
  const events = appended.isNews ? await withNames(services.players, appended.events).catch(warn) : undefined;
  const messages = messagesOf(game, events ?? []);
  const told = new Map<string, Promise<void>>();
  function tell(group: readonly Watcher[], signal?: AbortSignal): void {
    for (const { connection } of group.filter((watcher) => !told.has(watcher.connection))) {
      told.set(connection, deliver(services, { topic: game, connection }, messages, signal).catch(warn));
    }
  }
  const isPlayer = ({ player }: Watcher): boolean => seatOf(match, player) !== undefined;

  // The players of the last move need not wait for a read. But only a read after the append is sure to find
  // everyone whose backlog has missed these events.
  if (events) tell(services.watchers.recall(game).filter(isPlayer));
  const watchers = (events && (await services.watchers.list(game).catch(warn))) ?? [];
  tell(watchers.filter(isPlayer));
  if (sender) {
    await told.get(sender.connection);
    await services.sockets.post(sender.connection, sender.answer).catch(warn);
  }
  await Promise.all(told.values());
  if (!watchers.every(isPlayer)) tell(watchers, crowdDeadline());
  await Promise.all(told.values());
}
