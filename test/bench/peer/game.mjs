// A game with as much state as Tantrix. It has no colours and no forced spaces, so its rules cost almost nothing.
export const MOVES = 56;

const DIRECTIONS = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];

/** The empty cells that touch a tile. */
export function freeCells(board) {
  if (board.length === 0) return [[0, 0]];
  const keyOf = (q, r) => (q + 64) * 128 + r + 64;
  const seen = new Set(board.map(({ q, r }) => keyOf(q, r)));
  const cells = [];
  for (const { q, r } of board) {
    for (const [dq, dr] of DIRECTIONS) {
      const key = keyOf(q + dq, r + dr);
      if (seen.has(key)) continue;
      seen.add(key);
      cells.push([q + dq, r + dr]);
    }
  }
  return cells;
}

function place({ G, playerID }, tile, q, r, rot) {
  const hand = G.hands[playerID];
  const slot = hand.indexOf(tile);
  if (slot < 0) return "INVALID_MOVE";
  let touches = G.board.length === 0;
  for (const placed of G.board) {
    const dq = placed.q - q;
    const dr = placed.r - r;
    if (dq === 0 && dr === 0) return "INVALID_MOVE";
    touches ||= Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr) === 2;
  }
  if (!touches) return "INVALID_MOVE";
  hand.splice(slot, 1);
  G.board.push({ tile, q, r, rot });
  if (G.bag.length > 0) hand.push(G.bag.pop());
}

export const GAME = {
  name: "tiles",
  setup({ random }) {
    const bag = random.Shuffle(Array.from({ length: MOVES }, (_, index) => index + 1));
    return { board: [], hands: [bag.splice(0, 6), bag.splice(0, 6)], bag };
  },
  playerView: ({ G }) => ({ board: G.board, hands: G.hands, bagSize: G.bag ? G.bag.length : G.bagSize }),
  turn: { minMoves: 1, maxMoves: 1 },
  // A move draws from the secret bag, so only the server can make it.
  moves: { place: { client: false, move: place } },
  endIf: ({ G }) => (G.board.length === MOVES ? { winner: String(G.board[MOVES - 1].tile % 2) } : undefined),
};
