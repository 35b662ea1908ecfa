import type { Move } from "../../hextri/notation.ts";
import {
  ATTACK,
  BREAK,
  actionDetail,
  actionField,
  GO,
  actionKind,
  actionPiece,
  actionPrice,
  PRODUCE,
} from "./actions.ts";
import { payerOf } from "./payers.ts";
import { LEADER, RESERVE, type SearchState } from "./state.ts";

function moveWithoutPayer(state: SearchState, action: number): Move {
  const { names } = state.map;
  const [piece, price, detail] = [actionPiece(action), actionPrice(action), actionDetail(action)];
  const field = names[actionField(action)]!;
  switch (actionKind(action)) {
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
export function asMove(state: SearchState, action: number): Move {
  const move = moveWithoutPayer(state, action);
  if (state.isCrystalTurn || actionPrice(action) === 0) return move;
  return { ...move, pay: state.map.names[payerOf(state, action)]! };
}
