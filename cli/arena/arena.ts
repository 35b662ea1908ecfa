import { scheduleGames } from "../../engine/bots/arena-game.ts";
import { findRules, GAMES } from "../../engine/games.ts";
import { itemAt } from "../../engine/lists.ts";
import { checkTerms } from "../../engine/match/create.ts";
import { parseJson } from "../../engine/protocol/parse.ts";
import { unwrap } from "../unwrap.ts";
import { counted } from "../progress.ts";
import { isProgram, nameOf, readContender } from "./contender.ts";
import { describeTimes, moveTimesOf, overrunWarning } from "./move-times.ts";
import { playMatch, type MatchOptions } from "./play-match.ts";
import { describeCounts, describeGames, scoreOf, scoresByOpening, withInterval } from "./score.ts";

export interface ArenaOptions extends MatchOptions {
  readonly games: number;
  readonly players: number;
  readonly seed: number;
  readonly options?: string;
  readonly ms?: number;
  readonly json?: boolean;
}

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

  // A program's whole command could wrap the line of progress, which a terminal then cannot redraw.
  const label = contenders.map((each) => (isProgram(each) ? "program" : nameOf(each))).join(" against ");
  const schedule = scheduleGames({ game, players, options, contenders, seed, ms }, games);
  const results = await playMatch(label, schedule, flags);
  const [score, openings] = [scoreOf(results), scoresByOpening(results)];
  // Times vary, so they are left out of a match that otherwise prints the same in every run.
  const times =
    ms !== undefined || contenders.some(isProgram) ? moveTimesOf(contenders, results, ms) : undefined;

  if (flags.json) console.log(JSON.stringify({ ...score, openings, times }));
  else {
    console.log(
      `${contenders.map(nameOf).join(" against ")}, ${counted(games, "game")}: ${describeCounts(score)}`,
    );
    const par = players > 2 ? `, where 1 in ${players} is par` : "";
    console.log(`Score, with its 95% interval: ${withInterval(score.points)}${par}`);
    console.log(`All games: ${describeGames(score)}`);
    for (const [name, each] of Object.entries(openings))
      console.log(`Opening ${name}: ${describeGames(each)}`);
    for (const [index, each] of (times ?? []).entries()) {
      const which = first === second ? ` (${index === 0 ? "first" : "second"})` : "";
      console.log(`Time of ${each.contender}${which}: ${describeTimes(each, ms)}`);
    }
  }
  for (const [index, each] of (times ?? []).entries()) {
    const warning = ms !== undefined && isProgram(itemAt(contenders, index)) && overrunWarning(each, ms);
    if (warning) console.error(`hexroom: ${warning}`);
  }
}
