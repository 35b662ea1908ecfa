import type { PlayerCommand } from "../../engine/match/commands.ts";
import { decide } from "../../engine/match/decide.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import { evolve, fold } from "../../engine/match/evolve.ts";
import type { Result } from "../../engine/result.ts";
import type { GameLog } from "./game-log.ts";

/**
 * Decides a command, and also refuses one that would have been refused at any point since its `after`.
 * A refusal is stored nowhere, so a slow first try could otherwise be accepted after its repeat was refused.
 */
export function decideWithHindsight(log: GameLog, command: PlayerCommand, now: number): Result<GameEvent[]> {
  const { chance } = log;
  const decision = decide(log.match, command, { now, chance });
  const after = Math.max(1, command.after ?? Infinity);
  // A move that is not stale has had the same position all along.
  if (!decision.ok || after >= log.match.seq || command.type === "move") return decision;

  const events = log.eventsAfter(0);
  let match = fold(log.match.rules, events.slice(0, after));
  for (const event of events.slice(after)) {
    const then = decide(match, command, { now: match.at, chance });
    if (!then.ok) return then;
    match = evolve(match, event);
  }
  return decision;
}
