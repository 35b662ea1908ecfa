// Plays one game between two bots, and looks for a tactic in it. It is the entry point of the mining threads.
import { chooseMove, RunningGame } from "../../engine/bots/arena-game.ts";
import { STRONGEST, type Level } from "../../engine/bots/levels.ts";
import { seedFrom } from "../../engine/bots/random.ts";
import { think } from "../../engine/bots/think.ts";
import { definitionOf } from "../../engine/definitions.ts";
import { itemAt, range } from "../../engine/lists.ts";
import { formatMoveAct } from "../../engine/record/acts.ts";
import type { Explainer } from "../../engine/review/analyst.ts";
import { reasonFor } from "../../engine/review/reasons.ts";
import type { Position } from "../../engine/rules.ts";
import { needsAnotherMove } from "../../engine/tactics/exercise.ts";
import { refute } from "../../engine/tactics/judge.ts";
import type { Difficulty, Tactic } from "../../engine/tactics/tactic.ts";
import { clearlyBestMove, type BestMove } from "./best-move.ts";
import { SETTINGS, type MinedGame, type MiningSettings } from "./settings.ts";

/** It plays sensibly, and still makes mistakes. */
const PLAYERS_LEVEL = 3;

/** The opening has no tactics, and a longer game would make the file large. */
const MOVES = { from: 8, to: 150 };

const MAX_SOLUTION_LENGTH = 6;

/** A level is tried with this many seeds. It finds a tactic if most of them do. */
const TRIALS = 5;

function difficultyOf(position: Position, { move, alternatives }: BestMove): Difficulty {
  const isFoundBy = (level: Level): boolean => {
    const choices = range(TRIALS).map((seed) => think({ position, level, seed }).move);
    return 2 * choices.filter((choice) => [move, ...alternatives].includes(choice)).length > TRIALS;
  };
  return isFoundBy(3) ? "easy" : isFoundBy(4) ? "medium" : "hard";
}

/** The best move with the rest of its turn. `undefined` if that is too long, or if the judge would refuse a move of it. */
function solutionOf(start: Position, best: BestMove, seed: number): string[] | undefined {
  const { rules } = definitionOf(start.game);
  const solution = [best.move];
  for (let position = start; needsAnotherMove(rules, position, itemAt(solution, -1));) {
    if (solution.length === MAX_SOLUTION_LENGTH) return undefined;
    position = rules.play(position, rules.parseMove(itemAt(solution, -1)), undefined);
    const { move } = think({ position, level: STRONGEST, seed });
    if (refute({ position, move, solutionChance: best.chance })) return undefined;
    solution.push(move);
  }
  return solution;
}

const withoutMinorMotifs = (explainer: Explainer): Explainer => ({
  ...explainer,
  motifs: (line, other, seat) => explainer.motifs(line, other, seat).filter(({ isMinor }) => !isMinor),
});

const rounded = (chance: number): number => Number(chance.toFixed(3));

function tacticIn(
  position: Position,
  settings: MiningSettings,
  seed: number,
): Omit<Tactic, "start" | "moves"> | undefined {
  const best = clearlyBestMove(position, settings, seed);
  const { explainer } = definitionOf(position.game).analyst({ effort: 1, moves: 1 });
  if (!best || !explainer) return undefined;
  const moves = { position, played: best.secondBest.move, better: best.move };
  const reason = reasonFor(withoutMinorMotifs(explainer), moves, seed);
  if (!reason) return undefined;
  const solution = solutionOf(position, best, seed);
  if (!solution) return undefined;
  const { theme, seat, figures } = reason;
  return {
    id: (seedFrom(JSON.stringify(position)) >>> 0).toString(36),
    difficulty: difficultyOf(position, best),
    themes: [seat === position.toMove ? theme : "defence", ...(best.isProved ? ["endgame"] : [])],
    solution,
    alternatives: best.alternatives,
    solutionChance: rounded(best.chance),
    secondBestChance: rounded(best.secondBest.chance),
    reason: { theme, seat, figures },
  };
}

export interface MiningJob {
  readonly game: MinedGame;
  readonly seed: number;
  /** The number of the game within the run. */
  readonly index: number;
}

/** Returns only the first tactic of the game, since later ones often repeat it. */
export default function mine({ game, seed, index }: MiningJob): Tactic | undefined {
  const { rules } = definitionOf(game);
  const options = rules.readOptions({}, 2);
  if (!options.ok) throw new Error(options.error.message);
  const running = new RunningGame({
    game,
    players: 2,
    options: options.value,
    contenders: [PLAYERS_LEVEL, PLAYERS_LEVEL],
    seat: 0,
    seed: seedFrom("tactics", seed, index),
    opening: index,
  });
  running.playRandomOpening();
  const start = running.position;
  const moves: string[] = [];
  while (running.position.toMove !== null && moves.length <= MOVES.to) {
    const { position, seed: moveSeed } = running.request;
    const tactic = moves.length >= MOVES.from && tacticIn(position, SETTINGS[game], moveSeed);
    if (tactic) return { ...tactic, start, moves: moves.join(" ") };
    const move = chooseMove(PLAYERS_LEVEL, running.request);
    const chance = running.play(move);
    moves.push(formatMoveAct({ type: "moved", move: rules.formatMove(move), chance }));
  }
  return undefined;
}
