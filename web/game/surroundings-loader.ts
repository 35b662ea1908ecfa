import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { BoardKit, Kit } from "../kit.ts";
import { wholeKit } from "../kits.ts";
import type * as Parts from "./surroundings.ts";

export type Surroundings = typeof Parts & { readonly kit: Kit };

/** By game, so that its next page is whole at once. */
const loaded = new Map<string, Surroundings>();

/** A hidden tab draws no frames, and should be whole when it is first looked at. */
const afterPaint = (): Promise<unknown> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, document.hidden ? 0 : 1000);
  });

/** Loads what surrounds a game's board, with the rest of its kit. */
export class SurroundingsLoader implements ReactiveController {
  hasFailed = false;
  readonly #host: ReactiveControllerHost;
  readonly #retry = (): void => {
    if (!this.hasFailed) return;
    this.hasFailed = this.#hasAsked = false;
    this.#host.requestUpdate();
  };
  #hasAsked = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener("online", this.#retry);
  }

  hostDisconnected(): void {
    removeEventListener("online", this.#retry);
  }

  /** Nothing until they have come. With `boardFirst` they are asked for only once the board is on the screen. */
  for(kit: BoardKit, boardFirst: boolean): Surroundings | undefined {
    const known = loaded.get(kit.rules.game);
    if (!known && !this.#hasAsked) void this.#load(kit, boardFirst);
    return known;
  }

  async #load(boardKit: BoardKit, boardFirst: boolean): Promise<void> {
    this.#hasAsked = true;
    if (boardFirst) await afterPaint();
    try {
      const [parts, kit] = await Promise.all([import("./surroundings.ts"), wholeKit(boardKit)]);
      loaded.set(kit.rules.game, { ...parts, kit });
    } catch {
      this.hasFailed = true;
    }
    this.#host.requestUpdate();
  }
}
