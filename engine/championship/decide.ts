import * as z from "zod/mini";
import { countOf, itemAt, range } from "../lists.ts";
import { DAY, SECOND } from "../match/clock.ts";
import { checkTerms } from "../match/create.ts";
import { TOURNAMENT_POINTS, tournamentPointsOf, winnersOf } from "../match/outcome.ts";
import { statusOf, type Match } from "../match/state.ts";
import type { Terms } from "../match/terms.ts";
import { refuse } from "../protocol/errors.ts";
import { LIMITS } from "../protocol/limits.ts";
import { CommandId } from "../protocol/text.ts";
import { ok, type Result } from "../result.ts";
import { hasTournamentPoints, type Rules } from "../rules.ts";
import type { ChampionshipEventData, Opened, Pairing } from "./events.ts";
import { stageOf, type Championship, type Fixture } from "./evolve.ts";

export const ChampionshipCommand = z.discriminatedUnion(
  "type",
  [
    z.object({ id: CommandId, type: z.literal("enter") }),
    /** Only the organiser may name another player. */
    z.object({ id: CommandId, type: z.literal("withdraw"), player: z.optional(z.string()) }),
    z.object({ id: CommandId, type: z.literal("start") }),
    z.object({
      id: CommandId,
      type: z.literal("forfeit"),
      game: z.string(),
      losers: z.array(z.string()).check(z.minLength(1), z.maxLength(2)),
    }),
  ],
  'expected "enter", "withdraw", "start" or "forfeit"',
);
export type ChampionshipCommand = z.infer<typeof ChampionshipCommand>;

const NOT_ORGANISER = refuse("not-organiser", "Only the championship's organiser can do this.");

export function open(
  rules: Rules,
  { name, organiser, ...settings }: Omit<Terms, "game" | "players"> & Pick<Opened, "name" | "organiser">,
): Result<Opened> {
  const terms = checkTerms(rules, { ...settings, players: 2 });
  const pointsAGame = hasTournamentPoints(rules, 2) ? TOURNAMENT_POINTS : 1;
  return terms.ok ? ok({ type: "opened", name, organiser, terms: terms.value, pointsAGame }) : terms;
}

/** `newId` generates the id for a new game. */
export function decideChampionship(
  state: Championship,
  sender: string,
  command: ChampionshipCommand,
  newId: () => string,
): Result<ChampionshipEventData> {
  const { entrants, opened } = state;
  const isOrganiser = sender === opened.organiser;
  if (command.type === "forfeit") return isOrganiser ? forfeit(state, command) : NOT_ORGANISER;
  const player = (command.type === "withdraw" && command.player) || sender;
  if (!isOrganiser && (command.type === "start" || player !== sender)) return NOT_ORGANISER;
  if (stageOf(state) !== "open") return refuse("already-started", "The championship has started.");

  switch (command.type) {
    case "enter":
      if (entrants.includes(player)) return refuse("already-entered", "You have already entered.");
      if (countOf(state.entries, player) >= LIMITS.entriesOfOne)
        return refuse(
          "too-many-entries",
          `You have entered ${LIMITS.entriesOfOne} times, which is the most.`,
        );
      if (entrants.length >= LIMITS.entrants)
        return refuse("championship-full", `A championship takes up to ${LIMITS.entrants} players.`);
      return state.seq < LIMITS.entryEvents
        ? ok({ type: "entered", player })
        : refuse(
            "championship-full",
            "So many have come and gone that this championship takes no more entries.",
          );
    case "withdraw":
      return entrants.includes(player)
        ? ok({ type: "withdrew", player })
        : refuse("not-entered", "That player has not entered.");
    case "start":
      return entrants.length >= 2
        ? ok({
            type: "paired",
            pairings: roundRobin(entrants).map((pairing) => ({ game: newId(), ...pairing })),
          })
        : refuse("too-few-players", "A championship needs two players or more.");
  }
}

function forfeit(
  state: Championship,
  { game, losers }: Extract<ChampionshipCommand, { type: "forfeit" }>,
): Result<ChampionshipEventData> {
  const fixture = state.fixtures.find((each) => each.game === game);
  if (!fixture) return refuse("not-found", "This championship has no such game.");
  const { players, result } = fixture;
  if (!losers.every((loser) => players.includes(loser))) {
    return refuse("bad-request", "losers: expected the ids of players of this game");
  }
  return result ? refuse("game-over", "This game has its result.") : ok(forfeited(state, fixture, losers));
}

function forfeited(
  { opened }: Championship,
  { game, players }: Fixture,
  losers: readonly string[],
): ChampionshipEventData {
  const winners = range(2).filter((seat) => !losers.includes(itemAt(players, seat)));
  const points = range(2).map((seat) => (winners.includes(seat) ? opened.pointsAGame : 0));
  return { type: "forfeited", game, points, winners };
}

/**
 * The time for a first turn in a fixture's game, if it has a clock. Missing it forfeits the game. A player may have
 * taken their seat long before their opponent, so even a live game allows a day.
 */
export const firstTurnSecondsFor = ({ clock }: Terms): number | undefined =>
  clock && ((clock.kind === "days" ? clock.days : 1) * DAY) / SECOND;

/**
 * The event that records a game's start or end, unless that is already recorded. The first recorded result is
 * final.
 */
export function decideGameReport(
  state: Championship,
  game: string,
  match: Match,
): ChampionshipEventData | undefined {
  const fixture = state.fixtures.find((each) => each.game === game);
  if (!fixture || fixture.result) return undefined;
  if (statusOf(match) === "playing")
    return fixture.status === "waiting" ? { type: "game-begun", game } : undefined;
  const ending = match.steps.at(-1)?.event;
  if (ending?.type === "aborted" && ending.reason === "no-first-turn") {
    return forfeited(state, fixture, [itemAt(fixture.players, ending.seat ?? 0)]);
  }
  const winners = winnersOf(match) ?? [];
  if (winners.length === 0) return undefined;
  const points =
    tournamentPointsOf(match) ?? range(2).map((seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  const { position, event } = itemAt(match.steps, -1);
  return {
    type: "game-ended",
    game,
    points,
    scores: match.rules.scores(position),
    winners,
    ending: event.type,
  };
}

/**
 * The circle method: one player stays fixed while the others rotate. With an odd number, one sits out each
 * round.
 */
export function roundRobin(entrants: readonly string[]): Omit<Pairing, "game">[] {
  const places = entrants.length + (entrants.length % 2);
  const rounds = places - 1;
  return range(rounds).flatMap((round) =>
    range(places / 2).flatMap((table) => {
      const pair = [(round + table) % rounds, table === 0 ? rounds : (round + rounds - table) % rounds];
      const players = pair.flatMap((index) => entrants[index] ?? []);
      return players.length === 2 ? [{ round: round + 1, players }] : [];
    }),
  );
}
