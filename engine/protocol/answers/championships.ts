import * as z from "zod/mini";
import { FIXTURE_STATUSES, STAGES } from "../../championship/evolve.ts";
import { about } from "../about.ts";
import { Count, Ending, event, Player, Seats, Terms, Time } from "./parts.ts";

const PAIRING = {
  game: about("The game's id.", z.string()),
  round: about("A suggested order. Any game may be played at any time.", Count),
  players: about("By seat.", z.array(z.string())),
};

const SCORE = {
  points: about("By seat.", z.array(z.number())),
  scores: about("On the board. A forfeit has none.", z.optional(z.array(z.number()))),
  winners: Seats,
  ending: z.optional(Ending),
};

const pointsAGame = about("What a game shares out between its two players.", z.number());

export const ChampionshipEvent = z.discriminatedUnion("type", [
  event(["opened"], { name: z.string(), organiser: z.string(), terms: Terms, pointsAGame }),
  event(["entered", "withdrew"], { player: z.string() }),
  event(["paired"], { pairings: z.array(z.object(PAIRING)) }),
  event(["game-begun"], { game: z.string() }),
  event(["game-ended", "forfeited"], { game: z.string(), ...SCORE }),
]);

export const ChampionshipLog = z.object({ events: z.array(ChampionshipEvent) });

export const ChampionshipCard = z.object({
  id: z.string(),
  name: z.string(),
  terms: Terms,
  stage: z.enum(STAGES),
  at: Time,
});

export const ChampionshipList = z.object({ championships: z.array(ChampionshipCard) });

export const ChampionshipPage = z.extend(ChampionshipCard, {
  seq: Count,
  organiser: Player,
  pointsAGame,
  standings: z.array(
    z.object({
      place: about("From 1. Players who are level share it.", Count),
      player: z.string(),
      name: z.string(),
      points: z.number(),
      played: Count,
      wins: Count,
    }),
  ),
  fixtures: z.array(
    z.object({
      ...PAIRING,
      status: z.enum(FIXTURE_STATUSES),
      result: z.optional(z.object(SCORE)),
    }),
  ),
});
