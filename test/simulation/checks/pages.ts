// A page shows only prefixes of the stored log, and ends on all of it.
import { isDeepStrictEqual } from "node:util";

/** Names are filled in when events are served, and may change. */
const isServingOf = (stored, { name: _name, reservedNames: _names, ...shown }) =>
  isDeepStrictEqual(stored, shown);

/** With no faults, no open page may need its heartbeat. This allows for a socket that is opening, and for cold starts. */
const PUSH_MS = 5000;

export class PageCheck {
  /** The events that the page has shown. */
  #shown = [];

  constructor({ world, logs }, game, tab) {
    Object.assign(this, { world, game, tab, log: logs.all.get(game) });
  }

  /** Called whenever the page would be drawn. It is held to what is stored at that instant. Tells whether all is well. */
  shows({ events }) {
    if (this.#shown.some((event, index) => events[index] !== event)) {
      this.#fail("prefix", "took back an event that it had shown");
    }
    if (this.world.isFaultless && this.#shown.length > 0 && events.length > this.#shown.length)
      this.hasCaughtUp(PUSH_MS);
    for (const event of events.slice(this.#shown.length)) {
      const stored = this.log.events[this.#shown.length];
      const place = this.#shown.push(event);
      if (isServingOf(stored, event)) continue;
      const expected = stored ? JSON.stringify(stored) : "nothing";
      this.#fail("prefix", `shows ${JSON.stringify(event)} as event ${place}, where the log has ${expected}`);
    }
    return !this.world.failure;
  }

  get isComplete() {
    return this.#shown.length === this.log.events.length;
  }

  /** It must show whatever was stored as long ago as `ms`. */
  hasCaughtUp(ms) {
    const age = this.world.now - this.log.storedAt[this.#shown.length];
    if (age >= ms) this.#fail("catching up", `lacks event ${this.#shown.length + 1} after ${age} ms`);
  }

  #fail(invariant, problem) {
    this.world.fail(invariant, `In ${this.game}, ${this.tab} ${problem}.`);
  }
}
