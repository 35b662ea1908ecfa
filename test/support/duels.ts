import { cellsWithin, DIRECTIONS, neighbour, sameCell } from "../../engine/hex.ts";
import { boardOf, sortFields, rimHexes } from "../../engine/hextri/board.ts";
import { fieldsNamed } from "../../engine/hextri/notation.ts";
import { hextri } from "../../engine/hextri/rules.ts";
import { range } from "../../engine/lists.ts";
import { picker } from "./random-games.ts";

/**
 * A HEX-TRI position with seat 0 to move. Each side is written as its fields, the leader's first,
 * such as "H10 H10 T19". The rest of its pieces are in its reserve. An empty side has not opened.
 */
export function duel(sides, more = {}) {
  return {
    game: "hextri",
    board: sides.length > 4 ? "grand" : "classic",
    firstCapture: false,
    opening: "two",
    toMove: 0,
    sides: sides.map((side, seat) => {
      const [leader = null, ...pieces] = side.match(/\w+/g) ?? [];
      const reserve = more.fallen?.includes(seat) ? 0 : 8 - pieces.length;
      return { leader, pieces: sortFields(pieces), reserve, points: 0 };
    }),
    fallen: [],
    mana: {},
    crystal: null,
    quiet: 0,
    stalled: null,
    ...more,
  };
}

export const withSides = (position, change) => ({
  ...position,
  sides: position.sides.map((side, seat) => ({ ...side, ...change[seat] })),
});

/** Plays moves written as in `hexroom inspect`. An illegal one throws. */
export const after = (start, ...moves) =>
  moves.reduce((position, text) => {
    const [notation, roll] = text.split("=");
    const move = hextri.parseMove(notation);
    const broken = hextri.check(position, move);
    if (broken) throw new Error(`${text}: ${broken.message}`);
    return hextri.play(position, move, roll && Number(roll));
  }, start);

/** The smallest board: a centre and its six neighbours. */
export const FLOWER = cellsWithin(1).map(({ q, r }) => ({ q, r, value: q || r ? 2 : 4 }));

/** A connected board of any shape and any values, with room for six. */
export function randomBoard(seed, size) {
  const pick = picker(`board ${seed}`);
  const hexes = [{ q: 0, r: 0, value: 2 }];
  while (hexes.length < size) {
    const cell = neighbour(pick(hexes), pick(DIRECTIONS));
    if (!hexes.some((hex) => sameCell(hex, cell))) hexes.push({ ...cell, value: pick([1, 2, 3, 4]) });
  }
  return rimHexes(boardOf(hexes)).length >= 6 ? hexes : randomBoard(`${seed}.`, size);
}

/** A random move that seeks company and saves up now and then, so that battles and crystals come about. */
export function livelyMove(position, pick) {
  const moves = hextri.legalMoves(position);
  const saving = moves.find(
    ({ type, on }) => type === "produce" && position.mana[on] > 2 && position.mana[on] < 9,
  );
  if (saving && pick([true, true, true, false])) return saving;
  const type = pick([...new Set(moves.map((move) => move.type)), "produce", "attack", "break", "break"]);
  const ofType = moves.filter((move) => move.type === type);
  const pool = ofType.length > 0 ? ofType : moves;
  const others = position.sides.filter((_, seat) => seat !== position.toMove);
  const meets = (move) => others.some(({ pieces }) => pieces.includes(fieldsNamed(move).at(-1)));
  return pick(pool.some(meets) ? pool.filter(meets) : pool);
}

/** Every step of a random game: `{before, move, roll, position}`. */
export function randomDuel(seed, players, options = {}) {
  const pick = picker(seed);
  const steps = [];
  let position = hextri.start(
    hextri.colours.slice(0, players),
    hextri.readOptions(options, players).value,
    pick,
  );
  while (position.toMove !== null) {
    const before = position;
    const move = livelyMove(before, pick);
    const roll = move.type === "attack" ? pick(hextri.outcomes(before, move)) : undefined;
    position = hextri.play(before, move, roll);
    steps.push({ before, move, roll, position });
  }
  return steps;
}

/** Six sides with nearly all their pieces out, and every one of them on the centre HEX. */
export const CROWD = duel(
  [
    "H12 H12 H12 H19 H19 T35 T42 H5 T1",
    "H19 H19 H26 H26 T49 H25 T70",
    "H20 H19 H20 H20 T43 H14 T30 H21",
    "H31 H31 H19 H19 H19 T62 H30 H18",
    "H18 H19 H17 H17 T41 H10 T95",
    "T12 H19 H13 H13 H13 T28 H4 H37",
  ],
  { mana: { H12: 11, H19: 4, H20: 7, H31: 20, H26: 3, H17: 8, H13: 2, H5: 1, T42: 1, T60: 1, H34: 2 } },
);

/** Positions from random games in which exactly two sides are living, and both have opened. */
export function duelPositions(count, players = 2, options = {}) {
  const positions = [];
  for (let seed = 0; positions.length < 5 * count; seed++) {
    const game = randomDuel(seed, players, options).slice(players - 1, -1);
    positions.push(
      ...game.map(({ position }) => position).filter(({ fallen }) => fallen.length === players - 2),
    );
  }
  return range(count).map((index) => positions[Math.floor((index * positions.length) / count)]);
}
