import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Renders its element again whenever a media query begins or ceases to match. */
export class MediaQuery implements ReactiveController {
  readonly #list: MediaQueryList;
  readonly #update: () => void;

  constructor(host: ReactiveControllerHost, media: string) {
    this.#list = matchMedia(media);
    this.#update = () => host.requestUpdate();
    host.addController(this);
  }

  get matches(): boolean {
    return this.#list.matches;
  }

  hostConnected(): void {
    this.#list.addEventListener("change", this.#update);
  }

  hostDisconnected(): void {
    this.#list.removeEventListener("change", this.#update);
  }
}
