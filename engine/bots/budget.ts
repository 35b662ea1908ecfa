/** The engine has no clock, so whoever sets a time brings one. */
export interface TimeLimit {
  readonly ms: number;
  readonly now: () => number;
}

/** Reading the clock costs more than a node does. */
const NODES_A_LOOK = 256;

/** How much a search may do. A node is one move made on the search's own board. */
export class Budget {
  readonly nodes: number;
  spent = 0;
  readonly #time: TimeLimit | undefined;
  readonly #start: number;
  #timeUsed = 0;
  #nextLook = 0;

  constructor(nodes: number, time?: TimeLimit) {
    this.nodes = nodes;
    this.#time = time;
    this.#start = time?.now() ?? 0;
  }

  /** The share that is gone, of the nodes or of the time, whichever is greater. */
  get used(): number {
    if (this.#time && this.spent >= this.#nextLook) {
      this.#nextLook = this.spent + NODES_A_LOOK;
      this.#timeUsed = this.#time.ms > 0 ? (this.#time.now() - this.#start) / this.#time.ms : 1;
    }
    return Math.max(this.spent / this.nodes, this.#timeUsed);
  }

  get isSpent(): boolean {
    return this.used >= 1;
  }

  /** For one stage of a search: its own nodes, and this share of the time that is left. */
  stage(nodes: number, share = 1): Budget {
    const time = this.#time;
    return new Budget(nodes, time && { ...time, ms: share * (time.ms - (time.now() - this.#start)) });
  }
}
