/** The calls that have begun and not ended, which a shutdown must wait for. */
export class UnderWay {
  readonly #calls = new Set<Promise<unknown>>();

  add<Result>(call: Promise<Result>): Promise<Result> {
    const watched = call.finally(() => this.#calls.delete(watched));
    this.#calls.add(watched);
    return watched;
  }

  ended(): Promise<unknown> {
    return Promise.all(this.#calls);
  }
}
