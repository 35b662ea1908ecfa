import * as z from "zod/mini";
import { FIXTURE_STATUSES, STAGES, TIE_BREAKS } from "../../championship/constants.ts";
import { ChampionshipEvent, DETAILS, ForfeitCause, Opened, Score } from "../../championship/events.ts";
import { Phase } from "../../championship/phases.ts";
import { described } from "../described.ts";
import { Count, Cursor, Player, Terms, Time } from "../fields.ts";

export { ChampionshipEvent, Phase };

export const ChampionshipLog = z.object({ events: z.array(ChampionshipEvent), cursor: Cursor });

export const ChampionshipCard = z.object({
  id: z.string(),
  name: z.string(),
  terms: Terms,
  stage: z.enum(STAGES),
  at: Time,
  phases: z.array(Phase),
  entrants: Count,
  listed: DETAILS.listed,
  startsAt: DETAILS.startsAt,
  startedAt: z.optional(Time),
  endedAt: described("Once it is over, when its last game got a result.", z.optional(Time)),
  isHidden: described(
    "A moderator has hidden its texts. It then has a standard name, no description or notices, and empty reasons.",
    z.optional(z.literal(true)),
  ),
});

export const ListedChampionship = z.extend(ChampionshipCard, {
  organiser: Player,
  champions: described("Those in first place, once it is over. There may be none.", z.array(Player)),
});

export const ChampionshipList = z.object({ championships: z.array(ListedChampionship), cursor: Cursor });

const phase = described("From 0.", Count);
const group = described("From 0. A Swiss phase and a knockout have one group.", Count);
const round = described("From 1. In a round-robin it only suggests an order.", Count);
const place = described("From 1. Players who are level share it.", Count);
const TALLY = {
  points: z.number(),
  played: described("Games with a result, including forfeits and those of a Swiss bye.", Count),
  wins: Count,
};

export const Fixture = z.object({
  game: described("The game's id.", z.string()),
  pairing: described("The id of the pairing that it belongs to.", z.string()),
  phase,
  group,
  round,
  players: described("By seat.", z.array(z.string())),
  firstSeat: described("The seat that moves first. Without it, the game's rules choose.", z.optional(Count)),
  isDeciding: described("It was added to a tied knockout pairing.", z.optional(z.boolean())),
  replaces: described("The annulled game that it replaces.", z.optional(z.string())),
  deadline: z.optional(Time),
  status: z.enum(FIXTURE_STATUSES),
  result: z.optional(Score),
  endedOnSite: described(
    "Its game was played to its end on the site, even if the result has been corrected since.",
    z.optional(z.boolean()),
  ),
  forfeitCause: z.optional(ForfeitCause),
  manualResult: described("The result was typed in.", z.optional(z.enum(["entered", "corrected"]))),
  record: described("The id of the record of a game that was played at a table.", z.optional(z.string())),
  seq: described("The last event that has changed it.", Count),
});

export const ChampionshipTable = z.object({
  phase,
  group,
  tieBreaks: described("In the order in which they apply to equal points.", z.array(z.enum(TIE_BREAKS))),
  rows: z.array(
    z.object({
      place,
      player: z.string(),
      ...TALLY,
      buchholz: described("In a Swiss phase, the sum of the opponents' points.", z.optional(z.number())),
      decidedBy: described(
        "The last tie-break that was needed to place this player, and their value in it.",
        z.optional(z.object({ tieBreak: z.enum(TIE_BREAKS), value: z.number() })),
      ),
      advances: described(
        "They are in the next phase, or would be as the table stands.",
        z.optional(z.boolean()),
      ),
    }),
  ),
});

export const BracketSlot = z.object({
  players: described("Until it is paired, those who have reached it so far.", z.array(z.string())),
  pairing: described("Its pairing's id, if it has games.", z.optional(z.string())),
  points: described(
    "With `pairing`: the sums of its games, in the order of `players`.",
    z.optional(z.array(z.number())),
  ),
  isDecided: described("With one player it is then a bye. It can be decided without a winner.", z.boolean()),
  winner: z.optional(z.string()),
});

export const ChampionshipAction = z.object({
  event: ChampionshipEvent,
  by: z.optional(Player),
  players: described(
    "The event's player, or those of its game by seat, or those of its pairing.",
    z.array(Player),
  ),
});

export const ChampionshipActions = z.object({ actions: z.array(ChampionshipAction), cursor: Cursor });

export const ChampionshipPage = z.extend(ChampionshipCard, {
  seq: Count,
  organiser: Player,
  deputies: z.array(Player),
  description: DETAILS.description,
  pointsAGame: Opened.shape.pointsAGame,
  capacity: described("The most players that it takes.", Count),
  takesEntries: described("A Swiss first phase also takes them after the start.", z.boolean()),
  seedsByRating: described("It is false without `phases`: the seeds are then by entry.", z.boolean()),
  manualSeeds: described("This many of the best seeds are by the organiser's order.", Count),
  startedPhases: described("The number of phases that have started.", Count),
  standings: described(
    "All entrants, with the sums of all phases. Once it is over, this is the final order.",
    z.array(
      z.object({
        place,
        player: z.string(),
        name: z.string(),
        ...TALLY,
        seed: described("From 1. Before the start, it is the seed that they would get now.", Count),
        rating: described("Only before the start.", z.optional(z.number())),
        hasWithdrawn: z.optional(z.boolean()),
      }),
    ),
  ),
  podium: described(
    "Places 1 to 3, once it is over. It is empty if no game was played, or nobody won the final.",
    z.array(z.object({ place, player: z.string() })),
  ),
  tables: described(
    "One for each group of the round-robin and Swiss phases so far.",
    z.array(ChampionshipTable),
  ),
  byes: described("Those of the Swiss phases.", z.array(z.object({ phase, round, player: z.string() }))),
  bracket: described(
    "The slots of each round of the knockout, once it has started. Slots 0 and 1 lead to slot 0, and so on.",
    z.optional(z.array(z.array(BracketSlot))),
  ),
  fixtures: described(
    "A pairing's games are together, in order. With `after`, only the pairings that have changed.",
    z.array(Fixture),
  ),
  removedFixtures: described(
    "With `after`, the ids of the games that have been removed since.",
    z.optional(z.array(z.string())),
  ),
  notices: described(
    "The latest three, the newest first.",
    z.array(z.object({ seq: Count, at: Time, text: z.string() })),
  ),
  cancellation: described(
    "When and why it was cancelled.",
    z.optional(z.object({ at: Time, reason: z.string() })),
  ),
  actions: described("The number of its actions, which another route lists.", Count),
});

export const CorrectionPreview = z.object({
  fixtures: described("The games of later rounds that would be unpaired.", z.array(Fixture)),
  byes: described("The players whose byes would be taken back.", z.array(z.string())),
  begunGames: described("How many of the games have begun or ended.", Count),
});

export const ChampionshipRecords = z.object({
  records: described(
    "Each is one game's text. Those of all pages, one after the other, make the file. A page can have none.",
    z.array(z.string()),
  ),
  remaining: described("The most games that the later pages have.", Count),
  cursor: Cursor,
});
