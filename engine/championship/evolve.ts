import { assertFollows, throwUnknownEvent, type EventMetadata } from "../decider.ts";
import type { ChampionshipEvent, Opened, Pairing, Score } from "./events.ts";

export const FIXTURE_STATUSES = ["waiting", "playing", "played", "forfeited"] as const;

/** A pairing with its status and result. */
export interface Fixture extends Pairing {
  readonly status: (typeof FIXTURE_STATUSES)[number];
  readonly result?: Score;
}

/** A championship as folded from its events. */
export interface Championship {
  readonly opened: Opened & EventMetadata;
  readonly seq: number;
  readonly entrants: readonly string[];
  /** One item for each time that a player has entered, including entries that were withdrawn. */
  readonly entries: readonly string[];
  /** Empty until the championship has started. */
  readonly fixtures: readonly Fixture[];
}

export const STAGES = ["open", "playing", "over"] as const;
export type Stage = (typeof STAGES)[number];

export function stageOf({ fixtures }: Pick<Championship, "fixtures">): Stage {
  if (fixtures.length === 0) return "open";
  return fixtures.every(({ result }) => result) ? "over" : "playing";
}

export function evolveChampionship(
  previous: Championship | undefined,
  event: ChampionshipEvent,
): Championship {
  assertFollows(previous?.seq ?? 0, event);
  if (!previous) {
    if (event.type !== "opened") throw new Error(`A championship starts with "opened", not "${event.type}"`);
    return { opened: event, seq: event.seq, entrants: [], entries: [], fixtures: [] };
  }
  const state = { ...previous, seq: event.seq };
  const withFixture = (game: string, change: Partial<Fixture>): Championship => ({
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
      return withFixture(event.game, { status: "playing" });
    case "game-ended":
    case "forfeited": {
      const { points, scores, winners, ending } = event;
      const status = event.type === "forfeited" ? "forfeited" : "played";
      return withFixture(event.game, { status, result: { points, scores, winners, ending } });
    }
    case "opened":
      throw new Error(`Event ${event.seq} opens a championship that is open`);
    default:
      return throwUnknownEvent(event);
  }
}
