// Forfeits overdue games. A game can start, move or end at any moment, and only its own stream can put that in order
// with a forfeit. So each game is first called off, on condition that it is as it was when the suggestion was made.
import pMap from "p-map";
import type { Forfeit, ForfeitOverdue } from "../../engine/championship/overdue-forfeits.ts";
import { isCalledOff } from "../../engine/championship/overdue.ts";
import { parseStreamId } from "../event-store/stream-id.ts";
import { loadGame } from "../games/game.ts";
import type { Services } from "../services.ts";
import { loadChampionship, type ChampionshipStream } from "../championships/championship.ts";
import {
  callOffGame,
  GAMES_AT_A_TIME,
  submitChampionshipSiteCommand,
} from "../championships/fixture-games.ts";
import type { AssessedGame } from "./pairings.ts";

const EACH_GAME = { concurrency: GAMES_AT_A_TIME, stopOnError: false };

export const reloadChampionship = async (
  services: Services,
  stream: ChampionshipStream,
): Promise<ChampionshipStream> => (await loadChampionship(services, parseStreamId(stream.id).id)) ?? stream;

/** Records those of these forfeits whose games have been called off. */
export async function recordCalledOff(
  services: Services,
  { id }: ChampionshipStream,
  planned: readonly Forfeit[],
  author?: ForfeitOverdue["author"],
): Promise<void> {
  const games = await pMap(planned, ({ game }) => loadGame(services, game), EACH_GAME);
  const forfeits = planned.filter((_, index) => games[index] && isCalledOff(games[index].match));
  if (forfeits.length > 0)
    await submitChampionshipSiteCommand(services, parseStreamId(id).id, {
      type: "forfeit-overdue",
      forfeits,
      author,
    });
}

export async function applySuggestions(
  services: Services,
  assessed: ChampionshipStream,
  games: readonly AssessedGame[],
  author?: ForfeitOverdue["author"],
): Promise<void> {
  // A deadline may have been extended while the games were read.
  const stream = await reloadChampionship(services, assessed);
  const due = games.flatMap((game) => {
    const fixture = stream.state.fixtures.get(game.game);
    const isOverdue = fixture && !fixture.result && (fixture.deadline ?? Infinity) <= services.now();
    return isOverdue ? [{ fixture, ...game }] : [];
  });
  await pMap(
    due,
    ({ fixture, positionSeq }) => callOffGame(services, stream, fixture, positionSeq),
    EACH_GAME,
  );
  await recordCalledOff(services, stream, due, author);
}
