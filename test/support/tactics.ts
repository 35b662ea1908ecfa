import { GAMES } from "../../engine/games.ts";
import { gameOfDay, tacticOfDay } from "../../engine/tactics/daily.ts";
import { exerciseOf } from "../../engine/tactics/tactic.ts";
import hextriTactics from "../../web/games/hextri/tactics.json" with { type: "json" };
import tantrixTactics from "../../web/games/tantrix/tactics.json" with { type: "json" };

export const TACTICS = { tantrix: tantrixTactics, hextri: hextriTactics };

export const rulesOf = (game) => GAMES.find((rules) => rules.game === game);

/** The first legal move that is no answer to the tactic. */
export function wrongMoveOf(game, tactic) {
  const rules = rulesOf(game);
  return rules
    .legalMoves(exerciseOf(rules, tactic).position)
    .map((move) => rules.formatMove(move))
    .find((move) => move !== tactic.solution[0] && !tactic.alternatives.includes(move));
}

export const dailyTactic = (day) => tacticOfDay(TACTICS[gameOfDay(GAMES, day).game], GAMES.length, day);
