// A championship and its games are separate streams. These reactors keep them in step.
import pMap from "p-map";
import { decideGameReport } from "../../engine/championship/decide.ts";
import type { Fixture } from "../../engine/championship/evolve.ts";
import { statusOf } from "../../engine/match/state.ts";
import { parseStreamId } from "../event-store/stream-id.ts";
import { submitSiteCommand } from "../games/commands.ts";
import { loadCachedGame, type Game } from "../games/game.ts";
import { broadcast } from "../push/broadcast.ts";
import type { Subscriber } from "../subscriptions/subscription.ts";
import type { ChampionshipStream } from "./championship.ts";
import { createFixtureGame, reportGame } from "./commands.ts";

/** Creates the game of each fixture. After a restore, it also calls off forfeited games and reports missing results. */
export const syncFixtureGames: Subscriber<ChampionshipStream> = async (stream, { services }) => {
  const { state } = stream;
  async function syncFixture(fixture: Fixture): Promise<void> {
    const { game: gameId, status } = fixture;
    if (status === "played") return;
    const game = await loadCachedGame(services, gameId);
    if (!game) await createFixtureGame(services, stream, fixture);
    // A backup of the first release can hold a forfeit whose game had not been called off yet.
    if (status === "forfeited") await submitSiteCommand(services, gameId, { type: "call-off" });
    // In a restore, a game's own reactors run before its championship exists, so its result may be missing here.
    else if (game && decideGameReport(state, gameId, game.match)) await reportGame(services, game);
  }
  await pMap(state.fixtures, syncFixture, { concurrency: 8, stopOnError: false });
};

/** Tells the championship's open pages to load it again. */
export const pushChampionship: Subscriber<ChampionshipStream> = ({ id, version }, { services }) =>
  broadcast(services, id, () => ({ type: "championship", id: parseStreamId(id).id, seq: version }));

/** Tells a game's championship that the game has begun or ended. */
export const reportToChampionship: Subscriber<Game> = async (game, { services, lastHandled }) => {
  const status = statusOf(game.match);
  if (status !== "waiting" && status !== (lastHandled && statusOf(lastHandled.match)))
    await reportGame(services, game);
};
