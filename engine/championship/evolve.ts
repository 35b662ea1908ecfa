import { itemAt } from "../lists.ts";
import type { Stamp } from "../match/events.ts";
import type { ChampionshipEvent, Opened, Pairing, Score } from "./events.ts";

export const FIXTURE_STATUSES = ["waiting", "playing", "played", "forfeited"] as const;

/** A pairing with what has become of it. */
export interface Fixture extends Pairing {
  readonly status: (typeof FIXTURE_STATUSES)[number];
  readonly result?: Score;
}

/** A championship as folded from its events. */
export interface Championship {
  readonly opened: Opened & Stamp;
  readonly seq: number;
  readonly entrants: readonly string[];
  /** Every entry, withdrawn ones too. */
  readonly entries: readonly string[];
  /** Empty until it has started. */
  readonly fixtures: readonly Fixture[];
}

export const STAGES = ["open", "playing", "over"] as const;
export type Stage = (typeof STAGES)[number];

export function stageOf({ fixtures }: Pick<Championship, "fixtures">): Stage {
  if (fixtures.length === 0) return "open";
  return fixtures.every(({ result }) => result) ? "over" : "playing";
}

export function evolveChampionship(previous: Championship, event: ChampionshipEvent): Championship {
  if (event.seq !== previous.seq + 1) throw new Error(`Event ${event.seq} cannot follow ${previous.seq}`);
  const state = { ...previous, seq: event.seq };
  const changing = (game: string, change: Partial<Fixture>): Championship => ({
    ...state,
    fixtures: state.fixtures.map((fixture) => (fixture.game === game ? { ...fixture, ...change } : fixture)),
  });
  switch (event.type) {
    case "entered":
      return {
        ...state,
        entrants: [...state.entrants, event.player],
        entries: [...state.entries, event.player],
      };
    case "withdrew":
      return { ...state, entrants: state.entrants.filter((player) => player !== event.player) };
    case "paired":
      return { ...state, fixtures: event.pairings.map((pairing) => ({ ...pairing, status: "waiting" })) };
    case "game-begun":
      return changing(event.game, { status: "playing" });
    case "game-ended":
    case "forfeited": {
      const { points, scores, winners, ending } = event;
      const status = event.type === "forfeited" ? "forfeited" : "played";
      return changing(event.game, { status, result: { points, scores, winners, ending } });
    }
    default:
      throw new Error(`This release cannot fold "${event.type}" at event ${event.seq}`);
  }
}

export function foldChampionship(events: readonly ChampionshipEvent[]): Championship {
  const opened = itemAt(events, 0);
  if (opened.type !== "opened") throw new Error(`A championship starts with "opened", not "${opened.type}"`);
  return events
    .slice(1)
    .reduce(evolveChampionship, { opened, seq: opened.seq, entrants: [], entries: [], fixtures: [] });
}
