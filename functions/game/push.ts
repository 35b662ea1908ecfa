import { setMaxListeners } from "node:events";
import type { ServedEvent } from "../../engine/match/events.ts";
import { seatOf } from "../../engine/match/state.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import type { Services } from "../services.ts";
import type { Watcher } from "../stores/watcher-store.ts";
import type { Accepted } from "./submit.ts";
import { inRuns, withNames } from "./served.ts";

/** The time for all spectators together. Any who are missed catch up on their next heartbeat. */
const SPECTATORS_MS = 2000;
/** Room in a message for what stands around the events. */
const ENVELOPE_BYTES = 200;

/** Sends events to one watcher, in as many messages as they need. A watcher who has gone is forgotten. */
export async function deliver(
  services: Services,
  { game, connection }: { readonly game: string; readonly connection: string },
  events: readonly ServedEvent[],
  signal?: AbortSignal,
): Promise<void> {
  for (const run of inRuns(events, LIMITS.pushBytes - ENVELOPE_BYTES)) {
    if (!(await services.sockets.post(connection, { type: "events", game, events: run }, signal))) {
      return services.watchers.remove(game, connection);
    }
  }
}

/**
 * Tells every watcher of stored events: the players first, then the spectators, with `between` in between.
 * A failed push never fails the command. The events are stored, and clients fetch what they miss.
 */
export async function push(
  services: Services,
  accepted: Accepted,
  between?: () => Promise<void>,
): Promise<void> {
  const { id: game, match } = accepted.log;
  function warn(error: unknown): undefined {
    services.logger.warn("A push failed", { game, error });
  }

  const news = accepted.isNews
    ? Promise.all([services.watchers.list(game), withNames(services.players, accepted.events)]).catch(warn)
    : undefined;
  const [watchers, events] = (await news) ?? [[], []];
  const tell = (group: readonly Watcher[], signal?: AbortSignal): Promise<unknown> =>
    Promise.all(
      group.map(({ connection }) => deliver(services, { game, connection }, events, signal).catch(warn)),
    );
  const isPlayer = ({ player }: Watcher): boolean => seatOf(match, player) !== undefined;

  await tell(watchers.filter(isPlayer));
  await between?.().catch(warn);
  const spectators = watchers.filter((watcher) => !isPlayer(watcher));
  if (spectators.length === 0) return;
  const deadline = AbortSignal.timeout(SPECTATORS_MS);
  // Every post listens to it, and Node would take more than ten for a leak.
  setMaxListeners(0, deadline);
  await tell(spectators, deadline);
}
