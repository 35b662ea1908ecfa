import type { ReactiveControllerHost } from "lit";
import { whileConnected } from "./while-connected.ts";

/** Renders its element again whenever a media query begins or ceases to match. */
export class MediaQuery {
  readonly #list: MediaQueryList;

  constructor(host: ReactiveControllerHost, media: string) {
    this.#list = matchMedia(media);
    const update = (): void => host.requestUpdate();
    host.addController(whileConnected((signal) => this.#list.addEventListener("change", update, { signal })));
  }

  get matches(): boolean {
    return this.#list.matches;
  }
}
