import type { ReactiveController, ReactiveControllerHost } from "lit";

/** The elements that show something which lives outside them, for as long as they are on the page. */
export class Followers {
  readonly #hosts = new Set<ReactiveControllerHost>();

  /** The controller for an element to add. */
  readonly follow = (host: ReactiveControllerHost): ReactiveController => ({
    hostConnected: () => this.#hosts.add(host),
    hostDisconnected: () => this.#hosts.delete(host),
  });

  /** Renders them all again. */
  update(): void {
    for (const host of this.#hosts) host.requestUpdate();
  }
}
