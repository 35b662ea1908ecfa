import type { Move } from "../../hextri/notation.ts";
import {
  ATTACK,
  BREAK,
  detailIn,
  fieldIn,
  GO,
  kindIn,
  payerOf,
  pieceIn,
  priceIn,
  PRODUCE,
} from "./actions.ts";
import { LEADER, RESERVE, type State } from "./state.ts";

function unpaid(state: State, action: number): Move {
  const { names } = state.map;
  const [piece, price, detail] = [pieceIn(action), priceIn(action), detailIn(action)];
  const field = names[fieldIn(action)]!;
  switch (kindIn(action)) {
    case PRODUCE:
      return { type: "produce", on: field };
    case BREAK:
      return { type: "break", on: field };
    case ATTACK:
      return { type: "attack", on: field, byLeader: piece === LEADER, target: detail, stake: price };
    case GO: {
      const from = state.fieldOf(state.mover, piece);
      if (from === RESERVE) return { type: "enter", to: field };
      const way = { from: names[from]!, to: field };
      if (piece !== LEADER) return { type: "step", ...way };
      return price > 0 ? { type: "lead", ...way, via: names[detail]! } : { type: "lead", ...way };
    }
    default:
      return { type: "end" };
  }
}

/** Converts one of the mover's packed actions to a `Move` of the rules. */
export function asMove(state: State, action: number): Move {
  const move = unpaid(state, action);
  if (state.isCrystalTurn || priceIn(action) === 0) return move;
  return { ...move, pay: state.map.names[payerOf(state, action)]! };
}
