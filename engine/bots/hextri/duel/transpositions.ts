// The transposition table: what a search knows about each position that it has reached.
import { hash32 } from "../../random.ts";
import { ACTED, CRYSTAL_FROM, CRYSTAL_LEFT, PIECES_PER_SIDE, QUIET, type SearchState } from "../state.ts";

/** The table is emptied when it holds this many positions, which take about 40 MB. */
const CAPACITY = 250_000;

const NONE: readonly number[] = [];

/** Values are the mover's. */
export class Entry {
  /** A second hash, which tells apart the positions with one key. */
  readonly check: number;
  /** The network's value, or NaN until it is known. */
  staticValue = NaN;
  /** The actions from the likeliest down, and by how much the depth of each is reduced. Empty until needed. */
  actions = NONE;
  reductions = NONE;
  /** The index of the action that was last the best. */
  best = 0;
  /** The last search's depth, and the bounds that it found. */
  depth = -1;
  lower = -Infinity;
  upper = Infinity;

  constructor(check: number) {
    this.check = check;
  }
}

export class TranspositionTable {
  readonly #entries = new Map<number, Entry>();

  /** Adds an empty entry if the position has none. */
  entryOf(state: SearchState): Entry {
    const { data, players } = state;
    let key = state.mover | (data[QUIET]! << 3) | (data[ACTED]! << 12) | (data[CRYSTAL_LEFT]! << 21);
    key = hash32(key ^ (data[CRYSTAL_FROM]! << 25));
    let check = ~key;
    for (let seat = 0; seat < players; seat++) {
      if (!state.isLiving(seat)) continue;
      for (let piece = 0; piece < PIECES_PER_SIDE; piece++) {
        const field = state.fieldOf(seat, piece);
        const word = field < 0 ? field : field | (state.mana(field) << 9);
        key = mix(key, word, 0x21f0aaad);
        check = mix(check, word, 0x735a2d97);
      }
    }
    // Only a side that falls leaves mana on TRIs, and a game of two ends with that.
    const fields = players > 2 ? state.map.names.length : state.map.hexes;
    for (let field = 0; field < fields; field++) {
      if (state.mana(field) === 0) continue;
      const word = field | (state.mana(field) << 9);
      key = mix(key, word, 0x21f0aaad);
      check = mix(check, word, 0x735a2d97);
    }
    // V8 stores numbers of 30 bits without allocating.
    return this.#find(key >>> 2, check >>> 2);
  }

  #find(key: number, check: number): Entry {
    const found = this.#entries.get(key);
    if (found?.check === check) return found;
    if (this.#entries.size === CAPACITY) this.#entries.clear();
    const entry = new Entry(check);
    this.#entries.set(key, entry);
    return entry;
  }
}

function mix(hash: number, word: number, multiplier: number): number {
  const product = Math.imul(hash ^ word, multiplier);
  return product ^ (product >>> 15);
}
