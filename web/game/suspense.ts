import { prefersStillness } from "../shell/motion.ts";
import type { BareView, SourceState } from "../sources/source.ts";

/** The game as it was, with its latest move under way, if that move takes time to show. */
function underWay(before: BareView, game: BareView): { game: BareView; ms: number } | undefined {
  const event = game.match.steps.at(-1)?.event;
  if (event?.type !== "moved" || event.seq !== before.match.seq + 1 || prefersStillness()) return undefined;
  const ms = game.kit.suspenseMs?.(event);
  return ms ? { game: { ...before, pendingMove: event.move, isInSuspense: true }, ms } : undefined;
}

/** Passes a game's states on, but keeps a result off the whole page while the board shows it coming about. */
export class Suspense {
  readonly #show: (state: SourceState) => void;
  #latest: SourceState = { kind: "loading" };
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(show: (state: SourceState) => void) {
    this.#show = show;
  }

  take(state: SourceState): void {
    const before = this.#latest;
    this.#latest = state;
    if (this.#timer !== undefined) return;
    const held =
      before.kind === "ready" && state.kind === "ready" ? underWay(before.game, state.game) : undefined;
    this.#show(held ? { kind: "ready", game: held.game } : state);
    if (!held) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#show(this.#latest);
    }, held.ms);
  }

  end(): void {
    clearTimeout(this.#timer);
  }
}
