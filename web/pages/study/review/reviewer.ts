import { proxy, wrap } from "comlink";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { itemAt } from "../../../../engine/lists.ts";
import { actKey } from "../../../../engine/record/acts.ts";
import type { Review, Verdict } from "../../../../engine/review/report.ts";
import type { Hint } from "../../../games/kit.ts";
import type { Line } from "../../../table/records/line.ts";
import type { review as reviewInWorker } from "./worker.ts";

export type Stage = "idle" | "running" | "cancelled" | "failed" | "done";

/** By game, so that going to its page and back costs no second review. */
const finished = new Map<string, Review>();

const gameIn = ({ steps }: Line): string =>
  JSON.stringify(steps.map(({ act, position }) => (act ? actKey(act) : position)));

/** Reviews a study's game in a worker, and forgets what it found if the game changes. */
export class Reviewer implements ReactiveController {
  stage: Stage = "idle";
  review: Review | undefined;
  /** By the id of each move's step. */
  byStep: ReadonlyMap<number, Verdict> = new Map();
  readonly #host: ReactiveControllerHost;
  #line: Line | undefined;
  #game = "";
  #worker: Worker | undefined;
  #hint: { readonly at: number; readonly hint: Hint } | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#worker?.terminate();
  }

  follow(line: Line): void {
    if (line === this.#line) return;
    const before = this.#game;
    this.#line = line;
    this.#game = gameIn(line);
    if (this.#game === before) return this.#show(this.stage, this.review);
    const known = finished.get(this.#game);
    this.#show(known ? "done" : "idle", known);
  }

  start(): void {
    if (!this.#line || this.stage === "running" || this.stage === "done") return;
    const { positions, moves } = this.#line.timeline;
    if (moves.length === 0) return;
    const worker = (this.#worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    const report = (stage: Stage, review: Review | undefined): void => {
      if (worker !== this.#worker) return;
      if (review && stage === "done") finished.set(this.#game, review);
      this.#show(stage, review);
    };
    const fail = (): void => report("failed", this.review);
    worker.addEventListener("error", fail);
    wrap<typeof reviewInWorker>(worker)(
      { positions, moves: moves.map(({ event: { move, chance } }) => ({ move, chance })) },
      proxy((review: Review) => report(review.progress < 1 ? "running" : "done", review)),
    ).catch(fail);
    this.#show("running", undefined);
  }

  cancel(): void {
    this.#show("cancelled", this.review);
  }

  /** What should have been played after so many moves. It stays the same object, so that the board shows it once. */
  betterAt(at: number): Hint | undefined {
    const move = this.review?.verdicts[at]?.slip?.better;
    const betterThan = this.#line?.timeline.moves[at]?.event.move;
    if (move !== this.#hint?.hint.move || at !== this.#hint?.at)
      this.#hint = move === undefined ? undefined : { at, hint: { move, exact: false, betterThan } };
    return this.#hint?.hint;
  }

  #show(stage: Stage, review: Review | undefined): void {
    if (stage !== "running") {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    const stops = this.#line?.stops ?? [];
    this.stage = stage;
    this.review = review;
    this.byStep = new Map(
      review?.verdicts.flatMap((verdict, index) =>
        verdict ? [[itemAt(stops, index + 1).move.id, verdict]] : [],
      ),
    );
    this.#host.requestUpdate();
  }
}
