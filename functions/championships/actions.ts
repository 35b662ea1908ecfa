// What the organisers have done and why, as entrants read it.
import type { ChampionshipEvent } from "../../engine/championship/events.ts";
import { publicEventOf } from "../../engine/championship/public-texts.ts";
import { findAnyFixture, findPairing, type Championship } from "../../engine/championship/state.ts";
import { gamesOfPairing } from "../../engine/pairing/games.ts";
import type { ChampionshipActions } from "../../engine/protocol/cards.ts";
import { loadNames } from "../players/names.ts";
import { encodeCursor } from "../routing/cursor.ts";
import type { Services } from "../services.ts";
import { sortable } from "../stores/lists.ts";

const PAGE_SIZE = 50;

function pairingIdIn(state: Championship, event: ChampionshipEvent): string | undefined {
  if ("game" in event) return findAnyFixture(state, event.game)?.pairing;
  return "pairing" in event ? event.pairing : undefined;
}

function playersIn(state: Championship, event: ChampionshipEvent): readonly string[] {
  if ("player" in event) return [event.player];
  if ("game" in event) return findAnyFixture(state, event.game)?.players ?? [];
  const pairing = pairingIdIn(state, event) ?? "";
  return (findPairing(state, pairing) ?? findAnyFixture(state, pairing))?.players ?? [];
}

function concernsPairing(state: Championship, event: ChampionshipEvent, pairing: string): boolean {
  if (event.type === "unpaired")
    return event.games.some((game) => findAnyFixture(state, game)?.pairing === pairing);
  if ("game" in event) return pairingIdIn(state, event) === pairing;
  const { fixtures, removed } = gamesOfPairing(state, pairing);
  if (event.type === "cancelled") return removed.some(({ seq }) => seq === event.seq);
  if (event.type === "deadline-extended" && event.pairing === undefined)
    return fixtures.some(({ deadline }) => deadline === event.deadline);
  if (event.type === "withdrew")
    return fixtures.some(
      ({ players, forfeitCause }) => forfeitCause === "withdrawal" && players.includes(event.player),
    );
  return pairingIdIn(state, event) === pairing;
}

/** A page of actions, the newest first. `start` is the `seq` of the first. */
export async function readActions(
  { players }: Services,
  state: Championship,
  { pairing, start = Infinity }: { readonly pairing?: string; readonly start?: number },
): Promise<ChampionshipActions> {
  const wanted = state.actions
    .toArray()
    .filter(
      (event) => event.seq <= start && (pairing === undefined || concernsPairing(state, event, pairing)),
    )
    .toReversed();
  const page = wanted
    .slice(0, PAGE_SIZE)
    .map((event) => ({ event, by: "by" in event ? event.by : undefined, ids: playersIn(state, event) }));
  const nameOf = await loadNames(
    players,
    page.flatMap(({ by, ids }) => (by === undefined ? ids : [by, ...ids])),
  );
  const next = wanted[PAGE_SIZE];
  return {
    actions: page.map(({ event, by, ids }) => ({
      event: publicEventOf(state, event),
      by: by === undefined ? undefined : nameOf(by),
      players: ids.map(nameOf),
    })),
    cursor: encodeCursor(next && sortable(next.seq)),
  };
}
