import { describe, expect, test } from "vitest";
import { boardOf, fieldInfo } from "../../../engine/hextri/board.ts";
import { hextri } from "../../../engine/hextri/rules.ts";
import { range } from "../../../engine/lists.ts";
import { FLOWER, randomBoard, randomDuel } from "../../support/duels.ts";

const BOARDS = [
  ["classic", "classic", 4],
  ["grand", "grand", 6],
  ["the smallest board", FLOWER, 6],
  ["a ragged board of 14", randomBoard(1, 14), 6],
  ["a ragged board of 61", randomBoard(2, 61), 6],
];
const GAMES = BOARDS.flatMap(([name, board, most]) =>
  range(most - 1).map((index) => {
    const players = index + 2;
    const options = { board, firstCapture: players === 3 && name === "grand" };
    return { name, players, steps: randomDuel(`${name} ${players}`, players, options) };
  }),
);

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const onBoard = ({ leader, pieces }) => (leader ? [leader, ...pieces] : pieces);
const owned = (side) => side.pieces.length + side.reserve;
const allMana = ({ mana, crystal }) => total(Object.values(mana)) + (crystal?.left ?? 0);
const everyNth = (steps, count) => steps.filter((_, index) => index % Math.ceil(steps.length / count) === 0);

/** What a move adds to the mana and to the pieces on the board, computed independently of the engine. */
function expectedGain({ before, move }) {
  const valueOf = (field) => fieldInfo(boardOf(before.board), field).value;
  const side = before.sides[before.toMove];
  if (move.type === "open") return valueOf(move.to) + (valueOf(move.to) === 2 ? 2 : 1);
  if (move.type === "produce")
    return Math.min(valueOf(move.on), onBoard(side).filter((at) => at === move.on).length);
  if (move.type === "attack") return -move.stake;
  return move.type === "step" || move.via ? -1 : 0;
}

/** Moves of every form on and around the mover's fields and a few others, with any payer or none. */
function candidates(position) {
  const board = boardOf(position.board);
  const all = [...board.fields.keys(), "H99"];
  const next = (field) => board.fields.get(field)?.next ?? [];
  const near = (field) => [...next(field), field, "H1", "T1"];
  const own = [...new Set([...onBoard(position.sides[position.toMove]), "H2", "T2"])];
  const actions = [
    "end",
    ...all.flatMap((field) => [`L@${field}`, `+${field}`, `@${field}`, `*${field}`]),
    ...own.flatMap((from) => [
      ...near(from).flatMap((to) => [
        `${from}-${to}`,
        `L${from}-${to}`,
        ...near(to).map((on) => `L${from}-${to}-${on}`),
      ]),
      ...[..."abcdef"].flatMap((seat) =>
        range(5).flatMap((stake) => [`${from}x${seat}${stake}`, `L${from}x${seat}${stake}`]),
      ),
    ]),
  ];
  const payers = [undefined, ...own];
  return [...new Set(actions)]
    .map(hextri.parseMove)
    .flatMap((move) => payers.map((pay) => ({ ...move, pay })));
}

describe.each(GAMES)("$players players on $name", ({ players, steps }) => {
  test("the game ends, and every seat has one place", () => {
    const { position } = steps.at(-1);
    expect(hextri.legalMoves(position)).toEqual([]);
    expect(hextri.places(position).flat().toSorted()).toEqual(range(players));
    expect(position.crystal).toBeNull();
  });

  test("mana comes only from openings, producing and removed pieces, and goes only to pay", () => {
    // A removed piece leaves 1 mana and an entry costs 1, so pieces on the board count as mana here.
    const worth = (position) => allMana(position) + position.sides.flatMap(onBoard).length;
    expect(steps.map(({ before, position }) => worth(position) - worth(before))).toEqual(
      steps.map(expectedGain),
    );
  });

  test("a piece is lost only in a battle or with its leader, and each fall gives one point", () => {
    const wrong = steps.filter(({ before, move, roll, position }) => {
      const mayLose = (seat) =>
        move.type === "attack" && (seat === move.target || (seat === before.toMove && roll === 0));
      const sidesAddUp = position.sides.every((side, seat) => {
        if (position.fallen.includes(seat)) return side.leader === null && owned(side) === 0;
        const lost = owned(before.sides[seat]) - owned(side);
        return lost === 0 || (lost === 1 && mayLose(seat));
      });
      return !sidesAddUp || total(hextri.scores(position)) !== position.fallen.length;
    });
    expect(wrong).toEqual([]);
  });

  test("the move list holds exactly the moves that the legality check allows", () => {
    const crystalSteps = steps.filter(({ before }) => before.crystal);
    for (const { before } of [...steps.slice(0, 2), ...everyNth(steps, 8), ...everyNth(crystalSteps, 4)]) {
      const allowed = candidates(before).filter((move) => !hextri.check(before, move));
      expect(hextri.legalMoves(before).map(hextri.formatMove).toSorted()).toEqual(
        allowed.map(hextri.formatMove).toSorted(),
      );
    }
  });

  test("every move prints and parses back", () => {
    const moves = [
      ...steps.map(({ move }) => move),
      ...everyNth(steps, 10).flatMap(({ before }) => hextri.legalMoves(before)),
    ];
    expect(moves.map((move) => hextri.parseMove(hextri.formatMove(move)))).toEqual(moves);
  });

  test("positions survive a round trip through JSON and readPosition", () => {
    for (const { position } of [...everyNth(steps, 20), steps.at(-1)]) {
      expect(hextri.readPosition(JSON.parse(JSON.stringify(position)))).toEqual({
        ok: true,
        value: position,
      });
    }
  });

  test("whoever leaves, at any time, is ranked last, and play goes on from a valid position or ends", () => {
    for (const [index, { before }] of everyNth(steps, 20).entries()) {
      const living = hextri.seatsInPlay(before);
      const seat = living[index % living.length];
      const position = hextri.leave(before, seat);
      expect(hextri.readPosition(position)).toEqual({ ok: true, value: position });
      expect(hextri.places(position).at(-1)).toEqual([seat]);
    }
  });
});

test("these games hold every kind of move, of roll and of opening, and falls in and out of battle", () => {
  const steps = GAMES.flatMap((game) => game.steps);
  const kinds = (kind) => new Set(steps.map(kind).filter((found) => found !== undefined)).size;
  const falls = steps.filter(({ before, position }) => position.fallen.length > before.fallen.length);
  expect(kinds(({ move }) => move.type)).toBe(8);
  expect(kinds(({ roll }) => roll)).toBe(4);
  expect(kinds(({ position }) => position.opening)).toBe(3);
  expect(new Set(falls.map(({ move }) => move.type === "attack")).size).toBe(2);
  expect(steps.some(({ before, move }) => before.crystal && move.type === "attack")).toBe(true);
});
