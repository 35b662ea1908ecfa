// The routes with which the organiser and deputies see and decide overdue games.
import { isDeepStrictEqual } from "node:util";
import { SuggestedForfeits } from "../../engine/championship/commands.ts";
import { passedDeadlines } from "../../engine/championship/deadlines.ts";
import type { ServedOverduePairing } from "../../engine/protocol/cards.ts";
import { loadNames, type NameLookup } from "../players/names.ts";
import { encodeCursor, PageQuery } from "../routing/cursor.ts";
import { reply, route, type Routes } from "../routing/route.ts";
import { loadAsOrganiser } from "../championships/championship.ts";
import { applySuggestions, reloadChampionship } from "./forfeits.ts";
import { assessPairings, overduePairings, type AssessedPairing } from "./pairings.ts";
import { graceEndsAt, findPassed, loadProgress } from "./progress.ts";

const PAGE_SIZE = 10;

/** Of each player's seats and proposals, this many are listed. */
const TIMES_LISTED = 5;

function served(assessed: AssessedPairing, nameOf: NameLookup, decidesAt: number): ServedOverduePairing {
  const { pairing, deadline, played, lastGameAt, agreed } = assessed;
  const { phase, group, round } = pairing;
  const players = assessed.players.map(({ player, seatedAt, ...attendance }) => {
    const proposals = assessed.proposals.filter((each) => each.player === player);
    return {
      ...nameOf(player),
      ...attendance,
      timesSeated: seatedAt.length,
      seatedAt: seatedAt.slice(-TIMES_LISTED),
      proposalCount: proposals.length,
      proposals: proposals.slice(-TIMES_LISTED).map(({ time, at, status }) => ({ time, at, status })),
    };
  });
  const games = assessed.games.map(({ positionSeq: _positionSeq, ...game }) => ({
    ...game,
    number: pairing.games.indexOf(game.game) + 1,
  }));
  return {
    pairing: pairing.id,
    phase,
    group,
    round,
    deadline,
    decidesAt,
    played,
    lastGameAt,
    agreed,
    players,
    games,
  };
}

export const OVERDUE_ROUTES: Routes = {
  "GET /api/championships/{id}/overdue": route(
    {
      name: "listOverduePairings",
      summary:
        "The pairings whose deadline has passed, with who showed up, who proposed times, and who should forfeit",
      token: "required",
      query: PageQuery,
      response: "OverdueList",
      refusals: ["not-organiser"],
    },
    async (context) => {
      const { services, player, query } = context;
      const stream = await loadAsOrganiser(services, context.id, player);
      if (!stream.ok) return stream;
      const { id, state } = stream.value;
      const all = overduePairings(state, passedDeadlines(state, services.now()));
      const rest = all.filter(({ key }) => key >= (query.cursor?.[0] ?? ""));
      const page = rest.slice(0, PAGE_SIZE);
      const [assessed, progress, nameOf] = await Promise.all([
        assessPairings(services, state, page),
        loadProgress(services, id),
        loadNames(
          services.players,
          page.flatMap(({ pairing }) => pairing.players),
        ),
      ]);
      const pairings = assessed.map((each) => {
        const seenAt = findPassed(progress, each.deadline)?.seenAt ?? services.now();
        return served(each, nameOf, graceEndsAt(services, seenAt));
      });
      return reply({
        pairings,
        total: all.length,
        cursor: encodeCursor(rest[PAGE_SIZE]?.key),
        now: services.now(),
      });
    },
  ),

  "POST /api/championships/{id}/overdue": route(
    {
      name: "applySuggestedForfeits",
      summary:
        "Forfeit overdue games as suggested. A game whose suggestion has changed is left alone, so it is safe to repeat",
      token: "required",
      body: SuggestedForfeits,
      response: "AppliedSuggestions",
      refusals: ["not-organiser"],
    },
    async (context) => {
      const { services, player, body } = context;
      const stream = await loadAsOrganiser(services, context.id, player);
      if (!stream.ok) return stream;
      const { state } = stream.value;
      const wanted = new Map(body.forfeits.map(({ game, losers }) => [game, new Set(losers)]));
      const pairings = overduePairings(state, passedDeadlines(state, services.now())).filter(({ fixtures }) =>
        fixtures.some(({ game }) => wanted.has(game)),
      );
      const games = (await assessPairings(services, state, pairings))
        .flatMap((each) => each.games)
        .flatMap((each) => {
          const losers = wanted.get(each.game);
          // An earlier try of this request may have called the game off. One that has a result keeps it.
          const applies = each.reason === "ended" || isDeepStrictEqual(losers, new Set(each.losers));
          return losers && applies ? { ...each, losers: [...losers] } : [];
        });
      await applySuggestions(services, stream.value, games, { by: player, reason: body.reason });
      const { fixtures } = (await reloadChampionship(services, stream.value)).state;
      return reply({
        forfeited: [...wanted.keys()].filter((game) => fixtures.get(game)?.status === "forfeited"),
      });
    },
  ),
};
