/** Numbers that follow from a seed. They order a bot's guesses, and have nothing to do with a game's own chance. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed | 0;
  }

  /** Starts again as `new Random(seed)` would. */
  reset(seed: number): void {
    this.#state = seed | 0;
  }

  /** 30 bits, which every JavaScript engine holds without allocating. */
  bits(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return scrambled(this.#state) >>> 2;
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    return this.bits() / 2 ** 30;
  }

  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  pick<Item>(list: readonly Item[]): Item {
    return list[this.below(list.length)]!;
  }

  /** Bell-shaped around 0, with a standard deviation of 1. */
  error(): number {
    return 2 * (this.fraction() + this.fraction() + this.fraction() - 1.5);
  }
}

/** Spreads each bit of a 32-bit number over all of them. */
export function scrambled(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** A seed that follows from these, in their order. */
export function seedFrom(...parts: readonly (string | number)[]): number {
  let seed = 0;
  for (const character of parts.join(" ")) seed = scrambled(seed + character.charCodeAt(0) + 1);
  return seed;
}
