import { itemAt } from "../../engine/lists.ts";
import type { ClientMessage } from "../../engine/protocol/socket.ts";
import { ok, type Refusal, type Result } from "../../engine/result.ts";
import { authenticate, recognise } from "../authenticate.ts";
import { deliver, LOBBY } from "../broadcast.ts";
import { NO_CHAMPIONSHIP } from "../championship/championship-log.ts";
import type { GameLogs } from "../game/game-logs.ts";
import { arrived, departed, heardFrom } from "../game/presence.ts";
import { messagesOf, push } from "../game/push.ts";
import { withNames } from "../game/served.ts";
import { submit, submitForSite } from "../game/submit.ts";
import { isId } from "../ids.ts";
import type { Services } from "../services.ts";
import { subjectOf } from "../subjects.ts";

/** Who sent a message, and what there is to answer it with. */
export interface Caller {
  readonly services: Services;
  readonly logs: GameLogs;
  readonly connection: string;
}

type Message<Name> = Extract<ClientMessage, { action: Name }>;

/** An action sends its own answer, or returns the refusal to send instead. */
type Action<Name> = (caller: Caller, message: Message<Name>) => Promise<Refusal | undefined>;

export const watch: Action<"watch"> = async (
  { services, logs, connection },
  { game, after, token, social },
) => {
  const player = await recognise(services.players, token);
  if (!player.ok) return player.error;
  const log = await logs.lastSeen(game);
  if (!log.ok) return log.error;

  // In this order no event falls between the two: it is either in the backlog or pushed.
  await services.watchers.add(game, { connection, player: player.value, social });
  await logs.catchUp(log.value);
  const backlog = await withNames(services.players, log.value.eventsAfter(after));
  await deliver(services, { topic: game, connection }, messagesOf(game, backlog));
  await arrived(services, log.value, player.value);
  return undefined;
};

/** It has no answer: its sender is about to close the socket. */
export const unwatch: Action<"unwatch"> = async ({ services, logs, connection }, { game }) => {
  const log = await logs.current(game);
  if (!log.ok) return log.error;
  await departed(services, log.value, connection);
  return undefined;
};

async function topicOf(
  { players }: Services,
  { topic, id = "", token }: Message<"follow">,
): Promise<Result<string>> {
  if (topic === "lobby") return ok(LOBBY);
  if (topic === "championship") {
    return isId(id) ? ok(subjectOf("championship", id)) : NO_CHAMPIONSHIP;
  }
  const player = await authenticate(players, token);
  return player.ok ? ok(subjectOf("player", player.value)) : player;
}

export const follow: Action<"follow"> = async ({ services, connection }, message) => {
  const topic = await topicOf(services, message);
  if (!topic.ok) return topic.error;
  await services.watchers.add(topic.value, { connection, except: message.except });
  await services.sockets.post(connection, { type: "following", topic: message.topic });
  return undefined;
};

export const command: Action<"command"> = async ({ services, logs, connection }, message) => {
  const player = await authenticate(services.players, message.token);
  if (!player.ok) return player.error;
  const accepted = await submit(services, logs, {
    game: message.game,
    player: player.value,
    body: message.command,
  });
  if (!accepted.ok) return accepted.error;

  const { id, events } = accepted.value;
  const answer = { type: "accepted", id, seq: itemAt(events, -1).seq } as const;
  await push(services, accepted.value, { connection, answer });
  return undefined;
};

export const ping: Action<"ping"> = async ({ services, logs, connection }, { game }) => {
  const log = await logs.current(game);
  if (!log.ok) return log.error;
  // A client pings when it sees a clock reach zero, and is often quicker than the timer.
  await submitForSite(services, logs, log.value, { type: "check-clock" });
  const present = await heardFrom(services, log.value, connection);
  const { seq } = log.value.match;
  await services.sockets.post(connection, { type: "pong", game, seq, now: services.now(), present });
  return undefined;
};
