// Turns a stored game into what is sent: names are filled in, and long lists are cut to size.
import { withName, type GameEvent, type ServedEvent } from "../../engine/match/events.ts";
import { positionOf, statusOf } from "../../engine/match/state.ts";
import { range } from "../../engine/lists.ts";
import type { GameSummary } from "../../engine/protocol/http.ts";
import { report } from "../../engine/rules.ts";
import type { PlayerStore } from "../stores/player-store.ts";
import type { GameLog } from "./game-log.ts";

async function namesOf(players: PlayerStore, ids: readonly string[]): Promise<(id: string) => string> {
  const names = await Promise.all(ids.map((id) => players.nameOf(id)));
  return (id) => names[ids.indexOf(id)] ?? "Anonymous";
}

export async function withNames(players: PlayerStore, events: readonly GameEvent[]): Promise<ServedEvent[]> {
  const joiners = events.flatMap((event) => (event.type === "joined" ? [event.player] : []));
  const nameOf = await namesOf(players, joiners);
  return events.map((event) => withName(event, nameOf));
}

/** Cuts events into runs whose JSON is within `bytes`. No events give one empty run. */
export function* inRuns(events: readonly ServedEvent[], bytes: number): Generator<ServedEvent[], void> {
  let run: ServedEvent[] = [];
  let size = 0;
  for (const event of events) {
    const eventSize = Buffer.byteLength(JSON.stringify(event)) + 1;
    if (run.length > 0 && size + eventSize > bytes) {
      yield run;
      run = [];
      size = 0;
    }
    run.push(event);
    size += eventSize;
  }
  yield run;
}

export async function summaryOf(players: PlayerStore, log: GameLog): Promise<GameSummary> {
  const { id, match, revealedSecret } = log;
  const seated = match.seats.map(({ player }) => player);
  const nameOf = await namesOf(players, seated);
  const position = positionOf(match);
  return {
    id,
    game: match.rules.game,
    seq: match.seq,
    status: statusOf(match),
    seats: range(match.created.players).map((index) => {
      const seat = match.seats[index];
      return seat ? { player: seat.player, name: nameOf(seat.player), colour: seat.colour } : null;
    }),
    ...(position
      ? report(match.rules, position)
      : { position: null, legalMoves: [], scores: [], winners: null }),
    secret: revealedSecret,
  };
}
