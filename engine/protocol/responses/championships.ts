import * as z from "zod/mini";
import { ChampionshipEvent, Opened, Pairing, Score } from "../../championship/events.ts";
import { FIXTURE_STATUSES, STAGES } from "../../championship/evolve.ts";
import { described } from "../described.ts";
import { Count, Cursor, Player, Terms, Time } from "../fields.ts";

export { ChampionshipEvent };

export const ChampionshipLog = z.object({ events: z.array(ChampionshipEvent) });

export const ChampionshipCard = z.object({
  id: z.string(),
  name: z.string(),
  terms: Terms,
  stage: z.enum(STAGES),
  at: Time,
});

export const ChampionshipList = z.object({ championships: z.array(ChampionshipCard), cursor: Cursor });

export const ChampionshipPage = z.extend(ChampionshipCard, {
  seq: Count,
  organiser: Player,
  pointsAGame: Opened.shape.pointsAGame,
  standings: z.array(
    z.object({
      place: described("From 1. Players who are level share it.", Count),
      player: z.string(),
      name: z.string(),
      points: z.number(),
      played: Count,
      wins: Count,
    }),
  ),
  fixtures: z.array(
    z.object({
      ...Pairing.shape,
      status: z.enum(FIXTURE_STATUSES),
      result: z.optional(Score),
    }),
  ),
});
