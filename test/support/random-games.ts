import { createHash } from "node:crypto";
import { chanceFrom, commitmentTo } from "../../engine/chance.ts";
import { create } from "../../engine/match/create.ts";
import { decide, decideForSite } from "../../engine/match/decide.ts";
import { evolve, initialState } from "../../engine/match/evolve.ts";
import { positionOf } from "../../engine/match/state.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";

export const secretFor = (seed) => createHash("sha256").update(`secret ${seed}`).digest("hex");

/** Picks from a list, the same way for the same seed. */
export function picker(seed) {
  let calls = 0;
  return (list) =>
    list[createHash("sha256").update(`${seed} ${calls++}`).digest().readUInt32BE() % list.length];
}

/** Every position of a random game of Tantrix, from the deal to the end. */
export function randomPositions(seed, players) {
  const pick = picker(seed);
  const positions = [tantrix.start(tantrix.colours.slice(0, players), {}, pick)];
  for (let position = positions[0]; position.toMove !== null; positions.push(position)) {
    const move = pick(tantrix.legalMoves(position));
    position = tantrix.play(position, move, pick(tantrix.outcomes(position, move)));
  }
  return positions;
}

/** A game in memory, driven through the decider. Seat 0 is "p0", and so on. */
export class TestGame {
  events = [];
  #commands = 0;
  /** Each command also takes a millisecond. */
  now = 1000;

  constructor({ players = 2, seated = players, seed = 1, rules = tantrix, ...settings } = {}) {
    this.secret = secretFor(seed);
    this.pick = picker(seed);
    this.events.push(
      create(rules, { players, ...settings }, { now: 1000, commitment: commitmentTo(this.secret) }).value,
    );
    this.match = initialState(rules, this.events[0]);
    for (let seat = 0; seat < seated; seat++) this.send(`p${seat}`, { type: "join" });
  }

  get position() {
    return positionOf(this.match);
  }

  get mover() {
    return this.match.seats[this.position.toMove].player;
  }

  legalMove() {
    const { rules } = this.match;
    return {
      type: "move",
      move: rules.formatMove(this.pick(rules.legalMoves(this.position))),
      after: this.match.seq,
    };
  }

  send(player, command) {
    const id = `command-${++this.#commands}`;
    const context = { now: ++this.now, chance: chanceFrom(this.secret) };
    return this.append(decide(this.match, { id, player, ...command }, context));
  }

  /** Lets time pass, and then has the site look at the clock. */
  wait(ms) {
    this.now += ms;
    return this.append({ ok: true, value: decideForSite(this.match, { type: "check-clock" }, this.now) })
      .value;
  }

  /** The mover thinks for so long, and then makes all of a turn's moves. */
  turn(ms = 0) {
    const { toMove } = this.position;
    const turns = () => this.match.steps.at(-1).turns[toMove];
    const before = turns();
    this.wait(ms);
    while (turns() === before && this.position.toMove === toMove) this.play(1);
    return this;
  }

  append(result) {
    if (result.ok) {
      this.events.push(...result.value);
      this.match = result.value.reduce(evolve, this.match);
    }
    return result;
  }

  play(moves = Infinity) {
    for (let made = 0; made < moves && this.position.toMove !== null; made++)
      this.send(this.mover, this.legalMove());
    return this;
  }
}
