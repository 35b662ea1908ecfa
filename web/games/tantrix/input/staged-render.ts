import { noChange, type ReactiveControllerHost } from "lit";

/** The parts of a board in the order in which they are updated, one frame apart. */
const STAGES = ["tiles", "controls", "guidance", "announcements"] as const;
type Stage = (typeof STAGES)[number];

/** Spreads the update at the start or end of a drag over several frames. In one, a slow phone would drop a frame. */
export class StagedRender {
  readonly #host: ReactiveControllerHost;
  #framesPassed: number = STAGES.length;
  #request = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Call this from an input event. The first stage is rendered in that event's frame. */
  start(): void {
    const nextFrame = (): void => {
      this.#framesPassed += 1;
      this.#host.requestUpdate();
      if (!this.hasReached("announcements")) this.#request = requestAnimationFrame(nextFrame);
    };
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(() => (this.#request = requestAnimationFrame(nextFrame)));
    this.#framesPassed = 0;
    this.#host.requestUpdate();
  }

  hasReached(stage: Stage): boolean {
    return this.#framesPassed >= STAGES.indexOf(stage);
  }

  /** Leaves a part of a template as it is until its stage has come. */
  at(stage: Stage, render: () => unknown): unknown {
    return this.hasReached(stage) ? render() : noChange;
  }
}
