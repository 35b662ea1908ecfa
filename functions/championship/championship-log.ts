// A championship is a log too, with the same fold, decide and append as a game. It is short, so nothing is kept warm.
import { ChampionshipCommand, decideChampionship } from "../../engine/championship/decide.ts";
import type { ChampionshipEvent, ChampionshipEventData } from "../../engine/championship/events.ts";
import { evolveChampionship, type Championship } from "../../engine/championship/evolve.ts";
import { CommandEnvelope } from "../../engine/match/commands.ts";
import { refuse } from "../../engine/protocol/errors.ts";
import { parseInput } from "../../engine/protocol/parse.ts";
import { ok, type Result } from "../../engine/result.ts";
import { isId, newId } from "../ids.ts";
import { LOST, untilWon } from "../races.ts";
import type { Services } from "../services.ts";
import type { Commit } from "../stores/event-store.ts";
import { subjectOf } from "../subjects.ts";

export const NO_CHAMPIONSHIP = refuse("not-found", "There is no championship with this id.");

export interface ChampionshipLog {
  readonly state: Championship;
  readonly commits: readonly Commit<ChampionshipEvent>[];
}

export async function readChampionship({ events }: Services, id: string): Promise<Result<ChampionshipLog>> {
  const commits = isId(id) ? await events.readAfter<ChampionshipEvent>(subjectOf("championship", id), 0) : [];
  // A restore writes the first item last.
  if (commits[0]?.events[0]?.seq !== 1) return NO_CHAMPIONSHIP;
  return ok({
    commits,
    state: commits.flatMap((commit) => commit.events).reduce(evolveChampionship, undefined) as Championship,
  });
}

/** Appends a fact after event `after`. Returns the event, unless its place was taken. */
export async function appendToChampionship(
  { events, now }: Services,
  id: string,
  after: number,
  fact: ChampionshipEventData,
  sender: Pick<Commit, "player" | "command"> = {},
): Promise<ChampionshipEvent | undefined> {
  const event = { seq: after + 1, at: now(), ...fact };
  return (await events.append(subjectOf("championship", id), { events: [event], ...sender }))
    ? event
    : undefined;
}

/** Returns the championship as it stands after the command. A repeat changes nothing. */
export async function submitToChampionship(
  services: Services,
  id: string,
  player: string,
  body: unknown,
): Promise<Result<Championship>> {
  const envelope = parseInput(CommandEnvelope, body);
  if (!envelope.ok) return envelope;
  const sender = { player, command: envelope.value.id };
  return untilWon<Result<Championship>>(id, async () => {
    const log = await readChampionship(services, id);
    if (!log.ok) return log;
    const { state, commits } = log.value;
    if (commits.some((commit) => commit.player === player && commit.command === sender.command))
      return ok(state);
    const command = parseInput(ChampionshipCommand, body);
    const fact = command.ok ? decideChampionship(state, player, command.value, newId) : command;
    if (!fact.ok) return fact;
    const event = await appendToChampionship(services, id, state.seq, fact.value, sender);
    return event ? ok(evolveChampionship(state, event)) : LOST;
  });
}
