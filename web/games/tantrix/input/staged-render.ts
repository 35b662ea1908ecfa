import { noChange, type ReactiveControllerHost } from "lit";

/** How many frames each part of a board waits. A slow phone catches up in the frame between two stages. */
const DELAYS = { board: 2, hand: 4, message: 6, announcements: 8 } as const;
type Stage = keyof typeof DELAYS;

/** Spreads the update at the start or end of a drag over several frames. Only the tile itself changes at once. */
export class StagedRender {
  readonly #host: ReactiveControllerHost;
  #frame = Infinity;
  #request = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Call this from an input event, whose own frame is number 0. */
  start(): void {
    const onFrame = (): void => {
      this.#frame += 1;
      if (Object.values<number>(DELAYS).includes(this.#frame)) this.#host.requestUpdate();
      if (!this.hasReached("announcements")) this.#request = requestAnimationFrame(onFrame);
    };
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(onFrame);
    this.#frame = -1;
    this.#host.requestUpdate();
  }

  hasReached(stage: Stage): boolean {
    return this.#frame >= DELAYS[stage];
  }

  /** Leaves a part of a template as it is until its stage has come. */
  at(stage: Stage, render: () => unknown): unknown {
    return this.hasReached(stage) ? render() : noChange;
  }
}
