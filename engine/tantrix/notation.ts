import { cellName } from "../hex.ts";
import type { Placement } from "./position.ts";

const MOVE = /^([1-9]\d?)@(0|-?[1-9]\d{0,5}),(0|-?[1-9]\d{0,5})\/([0-5])$/;

/** Reads `TILE@Q,R/ROTATION`, such as `17@0,-1/3`. */
export function parseMove(text: string): Placement | undefined {
  const [, tile, q, r, rotation] = MOVE.exec(text) ?? [];
  if (tile === undefined) return undefined;
  return { tile: Number(tile), q: Number(q), r: Number(r), rotation: Number(rotation) };
}

export const formatMove = (move: Placement): string => `${move.tile}@${cellName(move)}/${move.rotation}`;
