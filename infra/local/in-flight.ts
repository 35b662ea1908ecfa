/** The calls that have started and not ended, which a shutdown must wait for. */
export class InFlight {
  readonly #calls = new Set<Promise<unknown>>();

  track<Result>(call: Promise<Result>): Promise<Result> {
    const tracked = call.finally(() => this.#calls.delete(tracked));
    this.#calls.add(tracked);
    return tracked;
  }

  allEnded(): Promise<unknown> {
    return Promise.all(this.#calls);
  }
}
