import type { LitElement, ReactiveController } from "lit";
import { lastKeyedOn } from "../../ui/focus.ts";

const NEXT_ROW_PX = 40;

/**
 * Marks the row of a scrolling list whose `data-row` is the current one, and keeps it in view.
 * It is done here and not in the template, so that a jump does not render a thousand rows again.
 */
export class CurrentRow implements ReactiveController {
  readonly #host: LitElement;
  readonly #current: () => number;
  readonly #resizes = new ResizeObserver(() => this.#reveal());
  #marked: HTMLElement | null = null;
  #stop: HTMLElement | null = null;
  /** What stands under the row, such as a comment. */
  #below: Element | null | undefined;

  constructor(host: LitElement, current: () => number) {
    this.#host = host;
    this.#current = current;
  }

  hostConnected(): void {
    this.#resizes.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
  }

  hostUpdated(): void {
    const row = this.#host.renderRoot.querySelector<HTMLElement>(`[data-row="${this.#current()}"]`);
    this.#moveStop(row);
    if (row === this.#marked && row?.nextElementSibling === this.#below) return;
    this.#below = row?.nextElementSibling;
    this.#marked?.removeAttribute("aria-current");
    row?.setAttribute("aria-current", "true");
    this.#marked = row;
    this.#reveal();
    // The parts of a long list that have come into view have their true height only by the next frame.
    if (row?.closest(".part")) requestAnimationFrame(() => setTimeout(() => this.#reveal()));
  }

  /** The list is one tab stop, and the focus follows the mark, so that the replay's keys run through it. */
  #moveStop(row: HTMLElement | null): void {
    const stop = row?.matches("button")
      ? row
      : (row ?? this.#host.renderRoot).querySelector<HTMLElement>("button:enabled");
    if (stop === this.#stop) return;
    stop?.setAttribute("tabindex", "0");
    if (this.#stop?.matches(":focus") && lastKeyedOn() === this.#stop) stop?.focus({ preventScroll: true });
    this.#stop?.setAttribute("tabindex", "-1");
    this.#stop = stop;
  }

  /** Scrolls this list alone. `scrollIntoView` would move the page as well. */
  #reveal(): void {
    const [list, row] = [this.#host, this.#marked?.closest("li")?.getBoundingClientRect()];
    const top = row ? list.scrollTop + row.top - list.getBoundingClientRect().top - list.clientTop : 0;
    const bottom = top + (row?.height ?? 0);
    // Some of the next row stays in view, where there is room for it.
    list.scrollTop = Math.min(Math.max(list.scrollTop, bottom + NEXT_ROW_PX - list.clientHeight), top);
  }
}
