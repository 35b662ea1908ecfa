import * as z from "zod/mini";
import { SUGGESTION_REASONS } from "../../championship/constants.ts";
import { PROPOSAL_STATUSES } from "../../pairing/schedule.ts";
import { described } from "../described.ts";
import { Count, Cursor, Player, Time } from "../fields.ts";

export const OverduePlayer = z.extend(Player, {
  timesSeated: described("How often they have taken a seat in the pairing's games.", Count),
  seatedAt: described("The last few of those times, oldest first.", z.array(Time)),
  proposalCount: Count,
  proposals: described(
    "The last few times that they have proposed, oldest first. The opponent has agreed to one that is `accepted`.",
    z.array(z.object({ time: Time, at: Time, status: z.enum(PROPOSAL_STATUSES) })),
  ),
  hasTried: described(
    "Between the pairing's last game and the deadline, they have taken their seat, proposed a time or agreed to one.",
    z.boolean(),
  ),
  cameAtAgreedTime: described(
    "They were in their seat within half an hour of `agreed`. It is missing if a game began then.",
    z.optional(z.boolean()),
  ),
  wasSeatedAtDeadline: described("Or in the half hour before it.", z.boolean()),
});

export const OverdueGame = z.object({
  game: z.string(),
  number: described("Its position in its pairing, from 1.", Count),
  losers: described("Who should forfeit it. It is empty if nobody should now.", z.array(z.string())),
  reason: z.enum(SUGGESTION_REASONS),
  toMove: described("In a game in play.", z.optional(z.object({ player: z.string(), since: Time }))),
  forfeitsAt: described("When the player to move should forfeit, unless they move.", z.optional(Time)),
});

export const OverduePairing = z.object({
  pairing: z.string(),
  phase: Count,
  group: Count,
  round: Count,
  deadline: Time,
  decidesAt: described("From then on the site applies the suggestions by itself.", Time),
  played: described("How many of the pairing's games the two have played or begun.", Count),
  lastGameAt: described("When the last of those before the deadline began.", z.optional(Time)),
  agreed: described("The time that they last agreed on.", z.optional(Time)),
  players: z.array(OverduePlayer),
  games: described("Its unfinished games with this deadline.", z.array(OverdueGame)),
});

export const OverdueList = z.object({
  pairings: described("By phase, group and round.", z.array(OverduePairing)),
  total: described("The pairings of all pages.", Count),
  cursor: Cursor,
  now: described("The site's time.", Time),
});

export const AppliedSuggestions = z.object({
  forfeited: described("Those of the request's games that now are.", z.array(z.string())),
});
