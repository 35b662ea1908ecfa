import * as z from "zod/mini";
import { PROPOSAL_STATUSES } from "../../pairing/schedule.ts";
import { described } from "../described.ts";
import { Count, Player, Time } from "../fields.ts";
import { ChampionshipActions, ChampionshipCard, Fixture } from "./championships.ts";

const id = described("The pairing's id, which is that of its first game.", z.string());

export const Proposal = z.object({
  player: described("Who proposed it.", z.string()),
  time: Time,
  at: described("When it was proposed.", Time),
  status: described(
    '"superseded": another time was agreed. It stays "open" if its time passes without an answer.',
    z.enum(PROPOSAL_STATUSES),
  ),
});

export const PairingPage = z.object({
  id,
  seq: described("The last event of the championship that has changed its games.", Count),
  now: Time,
  championship: ChampionshipCard,
  phase: Fixture.shape.phase,
  group: Fixture.shape.group,
  round: Fixture.shape.round,
  groups: described("The number of groups in its phase.", Count),
  knockoutRounds: described("In a knockout, the number of its rounds.", z.optional(Count)),
  status: z.enum(["unfinished", "finished", "unpaired", "cancelled"]),
  players: z.array(
    z.extend(Player, {
      points: described("The sum of its games so far.", z.number()),
      hasWithdrawn: z.optional(z.boolean()),
    }),
  ),
  winner: described("In a knockout, who goes on.", z.optional(z.string())),
  fixtures: described("Its games, in order.", z.array(Fixture)),
  removedFixtures: described("Those that were annulled, unpaired or cancelled.", z.array(Fixture)),
  actions: ChampionshipActions,
  isOrganiser: described("You are the championship's organiser or a deputy.", z.boolean()),
  agreed: described("The time that its players have last agreed on. It may have passed.", z.optional(Time)),
  proposals: described(
    "Oldest first. Only its players, the organiser and the deputies get them.",
    z.optional(z.array(Proposal)),
  ),
});

export const MyPairings = z.object({
  pairings: described(
    "Your unfinished pairings that have a time, a proposal for you or unread chat, the earliest first.",
    z.array(
      z.object({
        id,
        championshipName: z.string(),
        opponent: Player,
        agreed: z.optional(Time),
        proposed: described("Your opponent's open proposals, the earliest first.", z.array(Time)),
        hasUnreadChat: z.boolean(),
      }),
    ),
  ),
});
