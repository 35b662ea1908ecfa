import { itemAt } from "../../engine/lists.ts";
import type { ClientMessage } from "../../engine/protocol/socket.ts";
import type { Refusal } from "../../engine/result.ts";
import { authenticate } from "../authenticate.ts";
import type { GameLogs } from "../game/game-logs.ts";
import { deliver, push } from "../game/push.ts";
import { withNames } from "../game/served.ts";
import { submit } from "../game/submit.ts";
import type { Services } from "../services.ts";

/** Who sent a message, and what there is to answer it with. */
export interface Caller {
  readonly services: Services;
  readonly logs: GameLogs;
  readonly connection: string;
}

/** An action sends its own answer, or returns the refusal to send instead. */
type Action<Name> = (
  caller: Caller,
  message: Extract<ClientMessage, { action: Name }>,
) => Promise<Refusal | undefined>;

export const watch: Action<"watch"> = async ({ services, logs, connection }, { game, after, token }) => {
  const player = token ? await authenticate(services.players, token) : undefined;
  if (player && !player.ok) return player.error;
  const log = await logs.lastSeen(game);
  if (!log.ok) return log.error;

  // In this order no event falls between the two: it is either in the backlog or pushed.
  await services.watchers.add(game, { connection, player: player?.value });
  await logs.catchUp(log.value);
  await deliver(
    services,
    { game, connection },
    await withNames(services.players, log.value.eventsAfter(after)),
  );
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
  await push(services, accepted.value, async () => {
    await services.sockets.post(connection, { type: "accepted", id, seq: itemAt(events, -1).seq });
  });
  return undefined;
};

export const ping: Action<"ping"> = async ({ services, logs, connection }, { game }) => {
  const log = await logs.current(game);
  if (!log.ok) return log.error;
  await services.sockets.post(connection, {
    type: "pong",
    game,
    seq: log.value.match.seq,
    now: services.now(),
  });
  return undefined;
};
