// What the features of a duel need to know about its two sides. A duel is a position with two living sides.
import { CRYSTAL_LEFT, LEADER, PIECES_PER_SIDE, RESERVE, type SearchState } from "../state.ts";

/** More steps than any feature tells apart. */
const FAR = 99;

export class Side {
  seat = 0;
  leader = 0;
  reserve = 0;
  /** The number of ordinary pieces on the board. */
  placed = 0;
  /** The first `fieldCount` entries are the fields that the side stands on, the leader's first. */
  readonly fields = new Int32Array(PIECES_PER_SIDE);
  fieldCount = 0;
  /** The mana on all its peaceful fields. */
  mana = 0;
  /** Its peaceful field with the most mana, or else the leader's field. `savings` is what it can spend there. */
  richest = 0;
  savings = 0;
  /** The most mana that its next action can cost. */
  spendable = 0;
  /** The most mana that it can produce in one action. */
  income = 0;
  peacefulHexes = 0;
  /** For a leader on a TRI: the HEXes beside it that are not the enemy's peaceful fields. */
  exits = 0;
  /** The exits that the enemy cannot take in one action. */
  safeExits = 0;
  /** The fields that an ordinary piece can leave. */
  readonly #mobile = new Int32Array(PIECES_PER_SIDE);
  #mobileCount = 0;

  read(state: SearchState, seat: number): void {
    const { fields } = this;
    let count = 0;
    this.seat = seat;
    this.leader = this.richest = fields[count++] = state.fieldOf(seat, LEADER);
    this.reserve = this.placed = 0;
    for (let piece = LEADER + 1; piece < PIECES_PER_SIDE; piece++) {
      const field = state.fieldOf(seat, piece);
      if (field === RESERVE) this.reserve++;
      if (field < 0) continue;
      this.placed++;
      let index = 0;
      while (index < count && fields[index] !== field) index++;
      if (index === count) fields[count++] = field;
    }
    this.fieldCount = count;
    this.#readFields(state);
    this.spendable = state.isCrystalTurn && state.mover === seat ? state.data[CRYSTAL_LEFT]! : this.savings;
  }

  #readFields(state: SearchState): void {
    const { hexes, values } = state.map;
    this.mana = this.savings = this.income = this.peacefulHexes = this.#mobileCount = 0;
    for (let index = 0; index < this.fieldCount; index++) {
      const field = this.fields[index]!;
      const strength = state.strength(this.seat, field);
      const isPeaceful = state.sidesOn(field) === 1 << this.seat;
      if (strength > 1 || (isPeaceful && index > 0)) this.#mobile[this.#mobileCount++] = field;
      if (!isPeaceful) continue;
      const mana = state.mana(field);
      this.mana += mana;
      if (mana > this.savings) {
        this.savings = mana;
        this.richest = field;
      }
      if (field >= hexes) continue;
      this.peacefulHexes++;
      this.income = Math.max(this.income, Math.min(strength, values[field]!));
    }
  }

  readExits(state: SearchState, enemy: Side): void {
    this.exits = this.safeExits = 0;
    if (this.leader < state.map.hexes) return;
    const around = state.map.next[this.leader]!;
    for (let index = 0; index < around.length; index++) {
      const hex = around[index]!;
      if (state.sidesOn(hex) === 1 << enemy.seat) continue;
      this.exits++;
      if (state.sidesOn(hex) !== 0 || !enemy.#canTake(state, hex, this.leader)) this.safeExits++;
    }
  }

  /** Whether one action can take an empty HEX, without giving up another HEX beside `tri`. */
  #canTake(state: SearchState, hex: number, tri: number): boolean {
    const steps = state.distance(this.leader, hex);
    if (steps === 1 || this.spendable === 0) return steps === 1;
    if (state.support(this.seat, hex) > 0) return true;
    if (steps > 2) return false;
    if (state.strength(this.seat, this.leader) > 1) return true;
    return state.sidesOn(this.leader) === 1 << this.seat && state.distance(this.leader, tri) > 1;
  }

  /** The actions that an ordinary piece needs to reach a field, from the board or from the reserve. */
  stepsTo(state: SearchState, field: number): number {
    let steps = this.reserve > 0 ? 1 + state.map.fromRim[field]! : FAR;
    for (let index = 0; index < this.#mobileCount; index++)
      steps = Math.min(steps, state.distance(field, this.#mobile[index]!));
    return steps;
  }
}

export class Sides {
  readonly mover = new Side();
  readonly opponent = new Side();

  read(state: SearchState): void {
    let opponent = 0;
    while (opponent === state.mover || !state.isLiving(opponent)) opponent++;
    this.mover.read(state, state.mover);
    this.opponent.read(state, opponent);
    this.mover.readExits(state, this.opponent);
    this.opponent.readExits(state, this.mover);
  }
}
