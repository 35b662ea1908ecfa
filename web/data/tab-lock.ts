/** A Web Lock that one tab holds at a time. Over plain HTTP there are no such locks, and every tab holds it. */
export class TabLock {
  #isHeld = false;
  readonly #name: string;
  readonly #changed: () => void;
  readonly #closing: AbortSignal;
  /** Withdraws the latest request, or releases its lock. */
  #request = new AbortController();

  constructor(name: string, changed: () => void, closing: AbortSignal) {
    this.#name = name;
    this.#changed = changed;
    this.#closing = closing;
    closing.addEventListener("abort", () => this.#request.abort());
  }

  get isHeld(): boolean {
    return !this.#closing.aborted && (this.#isHeld || !navigator.locks);
  }

  /** Gets the lock when no other tab holds it. */
  wait(): void {
    this.#acquire(false);
  }

  /** Gets it at once. The tab that had it then waits for it. */
  steal(): void {
    if (!this.isHeld) this.#acquire(true);
  }

  #acquire(steal: boolean): void {
    if (!navigator.locks || this.#closing.aborted) return;
    this.#request.abort();
    const { signal } = (this.#request = new AbortController());
    const hold = async (): Promise<void> => {
      if (signal.aborted) return;
      this.#set(true);
      await new Promise((release) => signal.addEventListener("abort", release));
    };
    navigator.locks.request(this.#name, steal ? { steal } : { signal }, hold).catch(({ name }: Error) => {
      if (signal.aborted) return;
      // Any other error means that this browser refuses locks, as where storage is blocked.
      const isStolen = name === "AbortError";
      this.#set(!isStolen);
      if (isStolen) this.wait();
    });
  }

  #set(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.#changed();
  }
}
