import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Refusal } from "../../engine/result.ts";
import { onLanguageChange } from "../shell/locale.ts";
import { navigate } from "../shell/routes.ts";
import type { BareView, GameSource, SourceListener, SourceState } from "../sources/source.ts";
import { Suspense } from "./suspense.ts";
import { GO_ON_HERE } from "./trouble.ts";
import { renamed } from "./words.ts";

const REFUSAL_SHOWN_MS = 7000;

/** Opens the game that a route names. */
export type OpenSource = (listener: SourceListener) => GameSource;

export interface SourceHost extends ReactiveControllerHost, EventTarget {
  readonly open: OpenSource;
  /** Called when the log has grown while the page was open. */
  eventsArrived(game: BareView, before: BareView): void;
}

/** Keeps a game's source open for as long as its page is. */
export class SourceController implements ReactiveController {
  source: GameSource | undefined;
  state: SourceState = { kind: "loading" };
  /** The latest refusal, for a few seconds. */
  refusal: Refusal | undefined;
  readonly #host: SourceHost;
  readonly #suspense = new Suspense((state) => this.#changed(state));
  #stopRenaming: (() => void) | undefined;
  #refusalTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: SourceHost) {
    this.#host = host;
    host.addController(this);
    host.addEventListener(GO_ON_HERE, () => this.source?.goOnHere?.());
  }

  hostConnected(): void {
    this.source = this.#host.open({
      changed: (state) => this.#suspense.take(state),
      refused: (refusal) => this.show(refusal),
      movedTo: navigate,
    });
    // The state holds the bots' names.
    this.#stopRenaming = onLanguageChange(() => {
      if (this.state.kind === "ready") this.#changed({ kind: "ready", game: renamed(this.state.game) });
    });
  }

  hostDisconnected(): void {
    this.source?.close();
    this.#suspense.end();
    this.#stopRenaming?.();
  }

  show(refusal: Refusal | undefined): void {
    this.refusal = refusal;
    clearTimeout(this.#refusalTimer);
    if (refusal) this.#refusalTimer = setTimeout(() => this.show(undefined), REFUSAL_SHOWN_MS);
    this.#host.requestUpdate();
  }

  #changed(state: SourceState): void {
    const before = this.state;
    this.state = state;
    // What a copy lacks is no news: it may have happened days ago.
    const wasLive = before.kind === "ready" && !before.game.copy;
    if (state.kind === "ready" && wasLive && state.game.match.seq > before.game.match.seq) {
      this.#host.eventsArrived(state.game, before.game);
    }
    this.#host.requestUpdate();
  }
}
