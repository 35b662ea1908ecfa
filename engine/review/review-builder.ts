import { itemAt, range } from "../lists.ts";
import type { MoveAnalysis, Luck } from "./analyst.ts";
import { costOf, isSwing } from "./grades.ts";
import { decidingMoments } from "./moments.ts";
import type { Review, Slip, Verdict } from "./report.ts";

/** A total's noise is this many standard errors. The true error is larger about one time in twenty. */
const NOISE_STANDARD_ERRORS = 2;

/** Collects the results of a review as they are computed. */
export class ReviewBuilder {
  readonly #chances: (readonly number[] | undefined)[];
  readonly #verdicts: (Verdict | undefined)[];
  readonly #seats: { cost: number; luck: number; variance: number }[];
  readonly #movers: readonly number[];

  /** `movers` has the seat that made each move. */
  constructor(movers: readonly number[], players: number) {
    this.#movers = movers;
    this.#chances = range(movers.length + 1).map(() => undefined);
    this.#verdicts = movers.map(() => undefined);
    this.#seats = range(players).map(() => ({ cost: 0, luck: 0, variance: 0 }));
  }

  setChances(position: number, chances: readonly number[]): void {
    this.#chances[position] = chances;
  }

  addLuck({ values, errors, cancelled }: Luck): void {
    for (const [seat, total] of this.#seats.entries()) {
      total.luck += itemAt(values, seat);
      total.variance += itemAt(errors, seat) ** 2 - 2 * (cancelled?.[seat] ?? 0) ** 2;
    }
  }

  addAnalysis(move: number, { chances, luck, slip, exact }: MoveAnalysis): void {
    this.setChances(move, chances);
    if (luck) this.addLuck(luck);
    if (slip) itemAt(this.#seats, itemAt(this.#movers, move)).cost += costOf(slip);
    this.#verdicts[move] = {
      ...(slip && { slip }),
      ...(luck && { luck: luck.values }),
      ...(luck && isSwing(luck) && { isSwing: true }),
      ...(exact && { exact }),
    };
  }

  /** The slips so far: the deciding moments first, and then the others from the costliest down. */
  slipsByImportance(): { readonly move: number; readonly slip: Slip }[] {
    const moments = this.#moments();
    const importance = (move: number, slip: Slip): number => costOf(slip) + Number(moments.includes(move));
    return this.#verdicts
      .flatMap((verdict, move) => (verdict?.slip ? [{ move, slip: verdict.slip }] : []))
      .toSorted((a, b) => importance(b.move, b.slip) - importance(a.move, a.slip));
  }

  setSlip(move: number, slip: Slip): void {
    this.#verdicts[move] = { ...this.#verdicts[move], slip };
  }

  /** A snapshot of the review so far. Later results do not change it. */
  report(progress: number): Review {
    return {
      progress,
      chances: [...this.#chances],
      verdicts: [...this.#verdicts],
      moments: this.#moments(),
      totals: this.#seats.map(({ cost, luck, variance }) => ({
        cost,
        luck: { value: luck, noise: NOISE_STANDARD_ERRORS * Math.sqrt(Math.max(0, variance)) },
      })),
    };
  }

  #moments(): number[] {
    return decidingMoments({ chances: this.#chances, verdicts: this.#verdicts }, this.#movers);
  }
}
