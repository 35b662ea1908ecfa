// The game is small enough to solve, so its bot and its analyst share one exhaustive search.
import type { Bot } from "../bots/bot.ts";
import { STRONGEST } from "../bots/levels.ts";
import type { GameDefinition } from "../game-definition.ts";
import type { Analyst } from "../review/analyst.ts";
import { exactEstimate } from "../review/estimates.ts";
import { slipOf } from "../review/grades.ts";
import { miniHex, type MiniHexPosition } from "./rules.ts";

function winningMove(position: MiniHexPosition): number | undefined {
  return miniHex
    .legalMoves(position)
    .find((cell) => winningMove(miniHex.play(position, cell, undefined)) === undefined);
}

/** By seat: 1 for the one who wins with best play, and 0 for the other. */
function chancesIn(position: MiniHexPosition): number[] {
  if (position.toMove === null) return miniHex.scores(position);
  const moverWins = winningMove(position) !== undefined;
  return [0, 1].map((seat) => Number((seat === position.toMove) === moverWins));
}

const bot: Bot<MiniHexPosition, number> = {
  nodes: { 1: 1, 2: 1, 3: 1, 4: 1, 5: 1 },
  choose(position, level, { random }) {
    const best = random.fraction() < level / STRONGEST ? winningMove(position) : undefined;
    return { move: best ?? random.pick(miniHex.legalMoves(position)) };
  },
  winProbability: (position, seat) => chancesIn(position)[seat] ?? 0,
  baselines: {},
};

const analyst: Analyst<MiniHexPosition, number> = {
  quickChances: chancesIn,
  weight: () => 1,
  *start(position) {
    yield;
    return exactEstimate(chancesIn(position));
  },
  *analyse({ before, after }) {
    yield;
    const better = winningMove(before);
    const losesTheWin = better !== undefined && winningMove(after) !== undefined;
    return {
      chances: chancesIn(before),
      slip: losesTheWin ? slipOf(miniHex.formatMove(better), { better: 1, played: 0 }) : undefined,
    };
  },
  estimateMove: (position, cell) => ({ chances: chancesIn(miniHex.play(position, cell, undefined)) }),
};

export const miniHexDefinition: GameDefinition = { rules: miniHex, bot, analyst: () => analyst };
