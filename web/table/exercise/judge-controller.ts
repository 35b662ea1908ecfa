import { wrap, type Remote } from "comlink";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { MoveToJudge, refute, Refutation } from "../../../engine/tactics/judge.ts";

interface RunningJudge {
  readonly worker: Worker;
  readonly judge: Remote<typeof refute>;
  /** Rejects if the worker cannot be loaded. */
  readonly failure: Promise<never>;
}

/** Keeps the judge's worker running while its host is on the page. */
export class JudgeController implements ReactiveController {
  #running: RunningJudge | undefined;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** The worker loads while the player thinks. */
  hostConnected(): void {
    this.#start();
  }

  hostDisconnected(): void {
    this.#stop();
  }

  refute(answer: MoveToJudge): Promise<Refutation | undefined> {
    const { judge, failure } = this.#running ?? this.#start();
    return Promise.race([judge(answer), failure]);
  }

  #start(): RunningJudge {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const failure = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
    failure.catch(() => this.#stop());
    return (this.#running = { worker, judge: wrap<typeof refute>(worker), failure });
  }

  #stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }
}
