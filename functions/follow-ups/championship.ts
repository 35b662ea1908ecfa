// A championship and its games are separate logs. These two follow-ups keep them in step.
import pMap from "p-map";
import { decideGameReport } from "../../engine/championship/decide.ts";
import type { Fixture } from "../../engine/championship/evolve.ts";
import { statusOf, type Match } from "../../engine/match/state.ts";
import { broadcast } from "../broadcast.ts";
import { appendToChampionship, readChampionship } from "../championship/championship-log.ts";
import { championshipCard } from "../championship/served.ts";
import { createAgreedGame } from "../game/create-game.ts";
import type { GameLogs } from "../game/game-logs.ts";
import { submitForSite } from "../game/submit.ts";
import { LOST, untilWon } from "../races.ts";
import type { Services } from "../services.ts";
import { putAll } from "../stores/view-store.ts";
import { subjectOf } from "../subjects.ts";
import { cardKey, entry, LISTS, sortable } from "../views/lists.ts";

/** Every pairing gets its game, and a forfeited one's game is called off. */
export async function followChampionship(services: Services, logs: GameLogs, id: string): Promise<void> {
  const found = await readChampionship(services, id);
  if (!found.ok) return;
  const { state, commits } = found.value;
  const { opened, entrants, seq } = state;

  async function arrange({ game, players, status }: Fixture): Promise<void> {
    if (status === "played") return;
    if (!(await logs.lastSeen(game)).ok) {
      await createAgreedGame(services, game, { ...opened.terms, reserved: players, championship: id });
    }
    const log = await logs.lastSeen(game);
    if (!log.ok) return;
    if (status === "forfeited") await submitForSite(services, logs, log.value, { type: "call-off" });
    // A restored game is followed up before its championship is there to be told.
    else if (decideGameReport(state, game, log.value.match))
      await reportToChampionship(services, game, log.value.match);
  }
  await pMap(state.fixtures, arrange, { concurrency: 8, stopOnError: false });

  const subject = subjectOf("championship", id);
  const everyone = new Set(commits.flatMap(({ player }) => player ?? []));
  const entries = [...everyone].map((player) => {
    const isIn = player === opened.organiser || entrants.includes(player);
    return entry(subject, LISTS.championships(player), isIn && sortable(opened.at));
  });
  const rows = [{ ...cardKey(subject), data: championshipCard(id, state) }, ...entries];
  await putAll(
    services.views,
    rows.map((row) => ({ ...row, seq })),
  );
  await broadcast(services, subject, () => ({ type: "championship", id, seq }));
}

/** Notes in a game's championship, if it has one, that the game has begun or has ended. */
export async function reportToChampionship(services: Services, game: string, match: Match): Promise<void> {
  const id = match.created.championship;
  if (id === undefined || statusOf(match) === "waiting") return;
  await untilWon(id, async () => {
    const log = await readChampionship(services, id);
    const fact = log.ok ? decideGameReport(log.value.state, game, match) : undefined;
    return log.ok && fact && ((await appendToChampionship(services, id, log.value.state.seq, fact)) ?? LOST);
  });
}
