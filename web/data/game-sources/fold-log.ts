import type { GameEvent } from "../../../engine/match/events.ts";
import { evolve, fold } from "../../../engine/match/evolve.ts";
import type { Match } from "../../../engine/match/state.ts";
import type { SourceHost } from "./source.ts";

/** Folds a log, going on from `known` if that is a fold of its start. Rejects if the game's code cannot be loaded. */
export async function foldLog(
  host: SourceHost,
  events: readonly GameEvent[],
  known?: Match,
): Promise<Match | "unsupported"> {
  const [first] = events;
  const rules = known?.rules ?? (first?.type === "created" ? await host.loadRules(first.game) : undefined);
  if (!rules) return "unsupported";
  try {
    return known ? events.slice(known.seq).reduce(evolve, known) : fold(rules, events);
  } catch {
    // The log has an event or a version of the rules that this release does not know.
    return "unsupported";
  }
}
