import { itemAt } from "../lists.ts";
import type { Position, Rules } from "../rules.ts";
import { moveIn, type GameEvent } from "./events.ts";
import type { Match, Step } from "./state.ts";

/** The state after a game's first event. */
export function initialState(rules: Rules, created: GameEvent): Match {
  if (created.type !== "created") throw new Error(`A log starts with "created", not "${created.type}"`);
  if (created.game !== rules.game || created.rulesVersion > rules.version) {
    throw new Error(`This release cannot read version ${created.rulesVersion} of ${created.game}`);
  }
  return { rules, created, seq: created.seq, seats: [], steps: [], positionSeq: 0, outcomes: 0 };
}

/** The state after one more event. Events are facts, so nothing is judged and nothing is drawn here. */
export function evolve(previous: Match, event: GameEvent): Match {
  if (event.seq !== previous.seq + 1) throw new Error(`Event ${event.seq} cannot follow ${previous.seq}`);
  const match = { ...previous, seq: event.seq };
  const { rules } = match;
  const current = (): Position => itemAt(match.steps, -1).position;

  switch (event.type) {
    case "joined":
      return { ...match, seats: [...match.seats, event] };
    case "started":
      return stepped(match, { event, position: event.position }, event.chances.length);
    case "moved": {
      const position = rules.play(current(), moveIn(rules, event), event.chance);
      return stepped(match, { event, position }, event.chance === undefined ? 0 : 1);
    }
    case "resigned":
      return stepped(match, { event, position: rules.leave(current(), event.seat) });
    case "stopped":
      return stepped(match, { event, position: rules.stop(current()) });
    case "taken-back": {
      const steps = match.steps.filter((step) => step.event.seq <= event.to);
      return { ...match, steps, positionSeq: event.seq };
    }
    default:
      // Passing over an unknown event would show a board that never existed.
      throw new Error(`This release cannot fold "${event.type}" at event ${event.seq}`);
  }
}

function stepped(match: Match, step: Step, outcomes = 0): Match {
  return {
    ...match,
    steps: [...match.steps, step],
    positionSeq: step.event.seq,
    outcomes: match.outcomes + outcomes,
  };
}

/** A game is its list of events. */
export function fold(rules: Rules, events: readonly GameEvent[]): Match {
  return events.slice(1).reduce(evolve, initialState(rules, itemAt(events, 0)));
}
