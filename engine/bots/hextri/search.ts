// Expectiminimax with alpha-beta pruning. One seat maximises, all other seats minimise, and rolls are averaged.
import type { Budget } from "../budget.ts";
import { addActionsOf, ATTACK, END, kindIn, listActions, MOST_ACTIONS } from "./actions.ts";
import { Evaluator, type Outlook } from "./evaluate.ts";
import { endTurn, killingRolls, play, resolve } from "./play.ts";
import { CRYSTAL_LEFT, NOBODY, TEAM, type State } from "./state.ts";

/** Greater than any value of a position. */
const BOUND = 1.01;

/** In each turn, only this many actions are searched deeper: those with the best static values. */
const WIDTH = 5;

/** A result is discounted by this much for each ply, so that the bot wins quickly and loses slowly. */
const DELAY = 1 / 4000;

export class Search {
  /** Set when the budget runs out. From then on, only values of depth 0 are valid. */
  gaveUp = false;
  readonly #state: State;
  readonly #seat: number;
  readonly #budget: Budget;
  readonly #evaluator: Evaluator;
  readonly #lists: Int32Array[] = [];
  readonly #worths: Float64Array[] = [];
  /** The action that was last the best at each ply. It is tried first, because it is often the best again. */
  readonly #favourites: number[] = [];
  #ply = 0;

  constructor(state: State, seat: number, outlook: Outlook, budget: Budget) {
    this.#state = state;
    this.#seat = seat;
    this.#budget = budget;
    this.#evaluator = new Evaluator(state, seat, outlook);
  }

  /** The value of an action, with `depth` more turns searched after its own. */
  after(action: number, depth: number, alpha = -BOUND, beta = BOUND): number {
    if (kindIn(action) !== ATTACK) return this.#afterRoll(action, 0, depth, alpha, beta);
    const kills = killingRolls(this.#state, action);
    let sum = 0;
    let open = 1;
    for (let result = 0; result < 3; result++) {
      // There are three results: both pieces fall, the defender falls, or nothing happens. Each uses its
      // lowest roll.
      const roll = result < 2 ? result : kills + 1;
      const chance = (result === 0 ? 1 : result === 1 ? kills : 3 - kills) / 4;
      if (chance === 0) continue;
      open -= chance;
      // The alpha-beta window for this roll. Outside it, the remaining rolls cannot bring the sum back into range.
      const low = (alpha - sum - open) / chance;
      const high = (beta - sum + open) / chance;
      const value = this.#afterRoll(action, roll, depth, Math.max(-BOUND, low), Math.min(BOUND, high));
      sum += chance * value;
      if (value <= low) return sum + open;
      if (value >= high) return sum - open;
    }
    return sum;
  }

  #afterRoll(action: number, roll: number, depth: number, alpha: number, beta: number): number {
    const state = this.#state;
    const { mark } = state;
    this.#budget.spent++;
    this.#ply++;
    play(state, action, roll);
    const value = this.turn(depth, alpha, beta);
    this.#ply--;
    state.undo(mark);
    return value;
  }

  /** The value of the position, with `depth` turns searched after any crystal turn that is under way. */
  turn(depth: number, alpha = -BOUND, beta = BOUND): number {
    const state = this.#state;
    if (state.isCrystalTurn) return this.#restOfCrystalTurn(depth, alpha, beta);
    if (state.mover === NOBODY || !state.isLiving(this.#seat))
      return this.#evaluator.value() * (1 - this.#ply * DELAY);
    if (depth <= 0) return this.#evaluator.value();
    if (this.#budget.isSpent) this.gaveUp = true;
    if (this.gaveUp) return 0;
    const ply = this.#ply;
    const list = (this.#lists[ply] ??= new Int32Array(MOST_ACTIONS));
    const worths = (this.#worths[ply] ??= new Float64Array(MOST_ACTIONS));
    const count = listActions(state, list);
    const sign = state.mover === this.#seat ? 1 : -1;
    const enough = sign > 0 ? beta : -alpha;
    let best = -BOUND;
    for (let index = 1; index < count; index++) {
      if (list[index] !== this.#favourites[ply]) continue;
      list[index] = list[0]!;
      list[0] = this.#favourites[ply]!;
    }
    for (let index = 0; index < count; index++) {
      const worth = (worths[index] = sign * this.after(list[index]!, 0));
      if (depth > 1 || worth <= best) continue;
      best = worth;
      this.#favourites[ply] = list[index]!;
      if (best >= enough) break;
    }
    if (depth === 1) return sign * best;
    for (let tried = 0; tried < Math.min(count, WIDTH) && best < enough && !this.gaveUp; tried++) {
      let next = 0;
      for (let index = 1; index < count; index++) if (worths[index]! > worths[next]!) next = index;
      worths[next] = -Infinity;
      const value =
        sign > 0
          ? this.after(list[next]!, depth - 1, Math.max(alpha, best), beta)
          : -this.after(list[next]!, depth - 1, alpha, Math.min(beta, -best));
      if (value > best) best = value;
    }
    return sign * best;
  }

  /**
   * A crystal turn has too many branches to search, so it is played greedily, piece by piece, with the leader
   * last.
   */
  #restOfCrystalTurn(depth: number, alpha: number, beta: number): number {
    const state = this.#state;
    const seat = state.mover;
    const sign = seat === this.#seat ? 1 : -1;
    const list = (this.#lists[this.#ply] ??= new Int32Array(MOST_ACTIONS));
    for (let turn = 1; turn <= TEAM && state.isCrystalTurn; turn++) {
      const piece = turn % TEAM;
      if (state.hasActed(piece)) continue;
      const count = addActionsOf(state, seat, piece, state.row[CRYSTAL_LEFT]!, list, 0);
      if (count === 0) continue;
      let best = sign * this.#ifTurnEnded(END, 0);
      let choice = END;
      for (let index = 0; index < count; index++) {
        const worth = sign * this.#glance(list[index]!);
        if (worth > best) choice = list[index]!;
        best = Math.max(best, worth);
      }
      if (kindIn(choice) === ATTACK) return this.after(choice, depth, alpha, beta);
      if (choice !== END) play(state, choice, 0);
    }
    if (state.isCrystalTurn) play(state, END, 0);
    return this.turn(depth, alpha, beta);
  }

  #glance(action: number): number {
    if (kindIn(action) !== ATTACK) return this.#ifTurnEnded(action, 0);
    const kills = killingRolls(this.#state, action);
    return (
      (this.#ifTurnEnded(action, 0) +
        kills * this.#ifTurnEnded(action, 1) +
        (3 - kills) * this.#ifTurnEnded(action, 3)) /
      4
    );
  }

  #ifTurnEnded(action: number, roll: number): number {
    const state = this.#state;
    const { mark } = state;
    this.#budget.spent++;
    resolve(state, action, roll);
    endTurn(state);
    const value = this.#evaluator.value();
    state.undo(mark);
    return value;
  }
}
