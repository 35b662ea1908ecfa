/** The engine cannot read the clock itself, so a time limit comes with a function that does. */
export interface TimeLimit {
  readonly ms: number;
  readonly now: () => number;
}

/** The clock is read only this often, because reading it costs more than searching a node. */
const NODES_PER_CLOCK_CHECK = 256;

/** Limits a search by nodes and, optionally, by time. A node is one move made on the search's own board. */
export class Budget {
  readonly nodes: number;
  spent = 0;
  readonly #time: TimeLimit | undefined;
  readonly #start: number;
  #timeUsed = 0;
  #nextClockCheck = 0;

  constructor(nodes: number, time?: TimeLimit) {
    this.nodes = nodes;
    this.#time = time;
    this.#start = time?.now() ?? 0;
  }

  /** The fraction used so far, of the nodes or of the time, whichever is greater. */
  get used(): number {
    if (this.#time && this.spent >= this.#nextClockCheck) {
      this.#nextClockCheck = this.spent + NODES_PER_CLOCK_CHECK;
      this.#timeUsed = this.#time.ms > 0 ? (this.#time.now() - this.#start) / this.#time.ms : 1;
    }
    return Math.max(this.spent / this.nodes, this.#timeUsed);
  }

  get isSpent(): boolean {
    return this.used >= 1;
  }

  /** A budget for one stage of a search. It has its own nodes, and `share` of the remaining time. */
  stage(nodes: number, share = 1): Budget {
    const time = this.#time;
    return new Budget(nodes, time && { ...time, ms: share * (time.ms - (time.now() - this.#start)) });
  }
}
