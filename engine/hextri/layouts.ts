// Board layouts: the two presets, or a list of HEXes that a user has drawn.
import { CENTRE, cellsWithin, stepsBetween, type Cell } from "../hex.ts";

export interface Hex extends Cell {
  /** The most mana that the HEX yields in one action. */
  readonly value: number;
}

export const PRESET_NAMES = ["classic", "grand"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** A board as it is stored in options and positions. */
export type BoardLayout = PresetName | readonly Hex[];

export const PLAYER_COUNTS = [2, 3, 4, 5, 6] as const;
export const MAX_PLAYERS = 6;
export const HEX_VALUES = [1, 2, 3, 4] as const;
export const MIN_HEXES = 7;
export const MAX_HEXES = 61;

/** Rings around a centre, worth 1 at the rim and 1 more with each ring inwards. */
const rings = (radius: number): Hex[] =>
  cellsWithin(radius).map(({ q, r }) => ({ q, r, value: radius + 1 - stepsBetween(CENTRE, { q, r }) }));

export const PRESETS: Record<PresetName, { readonly hexes: readonly Hex[]; readonly players: number }> = {
  classic: { hexes: rings(2), players: 4 },
  grand: { hexes: rings(3), players: MAX_PLAYERS },
};

export const hexesOf = (layout: BoardLayout): readonly Hex[] =>
  typeof layout === "string" ? PRESETS[layout].hexes : layout;

/** The smallest preset for this number of players. */
export const presetFor = (players: number): PresetName =>
  players <= PRESETS.classic.players ? "classic" : "grand";
