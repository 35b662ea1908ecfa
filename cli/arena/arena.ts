import { scheduleGames, type Contender } from "../../engine/bots/arena-game.ts";
import { LEVELS } from "../../engine/bots/levels.ts";
import { definitionOf, findRules, GAMES } from "../../engine/games.ts";
import { checkTerms } from "../../engine/match/create.ts";
import { quote, parseJson } from "../../engine/protocol/parse.ts";
import { UsageError } from "../../infra/usage-error.ts";
import { unwrap } from "../unwrap.ts";
import { counted } from "../progress.ts";
import { playMatch } from "./play-match.ts";
import { describeGames, scoreOf, scoresByOpening, withInterval } from "./score.ts";

export interface ArenaOptions {
  readonly games: number;
  readonly players: number;
  readonly seed: number;
  readonly options?: string;
  readonly ms?: number;
  readonly json?: boolean;
}

function readContender(game: string, text: string): Contender {
  const known = [...LEVELS, ...Object.keys(definitionOf(game).bot.baselines)];
  const contender = known.find((each) => String(each) === text);
  if (contender === undefined) {
    throw new UsageError(`${quote(text)} is no player of ${game}. Choose from ${known.join(", ")}.`);
  }
  return contender;
}

export const nameOf = (contender: Contender): string =>
  typeof contender === "string" ? contender : `level ${contender}`;

export async function arena(game: string, first: string, second: string, flags: ArenaOptions): Promise<void> {
  const { players, seed, ms } = flags;
  const requestedOptions =
    flags.options === undefined ? undefined : unwrap(parseJson(flags.options), "--options: ");
  const { options } = unwrap(
    checkTerms(unwrap(findRules(GAMES, game)), { players, options: requestedOptions }),
  );
  const contenders = [readContender(game, first), readContender(game, second)] as const;
  // Round up to a multiple of the seats, so that the last deal is also played from every seat.
  const games = players * Math.ceil(flags.games / players);

  const title = contenders.map(nameOf).join(" against ");
  const results = await playMatch(
    title,
    scheduleGames({ game, players, options, contenders, seed, ms }, games),
  );
  const [score, openings] = [scoreOf(results), scoresByOpening(results)];
  if (flags.json) return console.log(JSON.stringify({ ...score, openings }));

  console.log(
    `${title}, ${counted(games, "game")}: ${score.won} won, ${score.drawn} drawn, ${score.lost} lost`,
  );
  const par = players > 2 ? `, where 1 in ${players} is par` : "";
  console.log(`Score, with its 95% interval: ${withInterval(score.points)}${par}`);
  console.log(`All games: ${describeGames(score)}`);
  for (const [name, each] of Object.entries(openings)) console.log(`Opening ${name}: ${describeGames(each)}`);
}
