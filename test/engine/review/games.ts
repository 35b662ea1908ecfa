import { think } from "../../../engine/bots/think.ts";
import { definitionOf } from "../../../engine/definitions.ts";
import { hextri } from "../../../engine/hextri/rules.ts";
import { timelineOf } from "../../../engine/match/timeline.ts";
import { reviewOf } from "../../../engine/review/review.ts";
import { duel } from "../../support/duels.ts";
import { picker } from "../../support/random-games.ts";

/** Enough effort to review a whole game quickly, though not accurately. */
export const LOW_EFFORT = { effort: 0.005 };

/** Moves are written as in `hexroom inspect`, with `=` before a draw or roll. */
export function gameFrom(start, ...written) {
  const { rules } = definitionOf(start.game);
  const moves = written
    .map((text) => text.split("="))
    .map(([move, chance]) => ({ move, chance: chance && Number(chance) }));
  const positions = [start];
  for (const { move, chance } of moves)
    positions.push(rules.play(positions.at(-1), rules.parseMove(move), chance));
  return { positions, moves };
}

export function gameOf(match) {
  const { positions, moves } = timelineOf(match);
  return { positions, moves: moves.map(({ event: { move, chance } }) => ({ move, chance })) };
}

const makeMove = (table, move) => table.send(table.mover, { type: "move", move, after: table.match.seq });

/** Lets the computer make the next moves at a table. */
export function playOn(table, level, moves = Infinity, seed = 0) {
  for (let made = 0; made < moves && table.position.toMove !== null; made++)
    makeMove(table, think({ position: table.position, level, seed: seed + table.match.seq }).move);
  return table;
}

export function finalReview(game, options) {
  let last;
  for (const review of reviewOf(game, options)) last = review;
  return last;
}

/** Some moves as a game of their own, with the rest of any crystal turn. */
export function partOf({ positions, moves }, index, count = 1) {
  let end = index + count;
  while (end < moves.length && positions[end].crystal) end++;
  return { positions: positions.slice(index, end + 1), moves: moves.slice(index, end) };
}

const HOMES = ["H6", "H32", "H8", "H30", "H21", "H17"];

/** Sides that save up, break crystals and move about near their start, and enter a piece only to keep the game from ending. */
export function longDuel(players, length = 1100) {
  const pick = picker(players);
  const sides = HOMES.slice(0, players).map((home) => `${home} ${home}`);
  const positions = [duel(sides, { board: "grand" })];
  const moves = [];
  for (let position = positions[0]; moves.length < length; positions.push(position)) {
    const isHomely = ({ type, via, to }) =>
      type !== "lead" || (!via && (to[0] === "T" || to === HOMES[position.toMove]));
    const legal = hextri.legalMoves(position).filter(isHomely);
    const wanted =
      position.quiet > 85 ? "enter" : pick(["produce", "produce", "produce", "lead", "lead", "break"]);
    const choices = [wanted, "produce", "end", "lead"].map((kind) =>
      legal.filter(({ type }) => type === kind),
    );
    const move = pick(choices.find((list) => list.length > 0));
    moves.push({ move: hextri.formatMove(move) });
    position = hextri.play(position, move, undefined);
  }
  return { positions, moves };
}
