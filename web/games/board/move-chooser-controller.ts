import { msg } from "@lit/localize";
import { html, nothing, type LitElement, type TemplateResult } from "lit";
import { Keyboard } from "lucide";
import { announce } from "../../ui/announce.ts";
import { focused } from "../../ui/focus.ts";
import { icon } from "../../ui/icon.ts";
import { letterOf, pageKeys } from "../../ui/shortcuts.ts";
import type { TextBoard } from "./text-board.ts";
import type { KeyboardCursor } from "./keyboard-cursor.ts";

/** Opens a board's list of moves, whose code is loaded only then. */
export class MoveChooserController {
  readonly #host: LitElement;
  readonly #walk: KeyboardCursor;
  readonly #load: () => Promise<() => TextBoard>;
  /** Only while the list is open. */
  #words: (() => TextBoard) | undefined;
  #begun = "";
  #opener: Element | undefined;

  constructor(host: LitElement, walk: KeyboardCursor, load: () => Promise<() => TextBoard>) {
    this.#host = host;
    this.#walk = walk;
    this.#load = load;
    host.addController(
      pageKeys(
        (event) => letterOf(event) === "m" && (void this.open(), true),
        () => ({
          title: msg("On the board"),
          rows: [[["M"], msg("Type a move, list the legal moves, or read the position")]],
        }),
      ),
    );
  }

  button(): TemplateResult {
    const label = msg("Type or choose a move");
    return html`<button
      class="chooser"
      aria-haspopup="dialog"
      aria-label=${label}
      title=${label}
      @click=${() => this.open()}
    >
      <span class="chip">${icon(Keyboard)}</span>
    </button>`;
  }

  /** `make` gets a legal move, and `refused` the code of a rule that a typed one breaks. */
  list(make: (move: string) => void, refused: (code: string) => void): unknown {
    if (!this.#words) return nothing;
    return html`<move-chooser
      .words=${this.#words()}
      @chosen=${({ detail }: CustomEvent<string>) => make(detail)}
      @broken=${({ detail }: CustomEvent<string>) => refused(detail)}
      .begun=${this.#begun}
      @leaving=${() => this.#giveFocusBack()}
      @closed=${() => this.#show(undefined)}
    ></move-chooser>`;
  }

  /** `begun` is the start of a move, as if it had been typed. */
  async open(begun = ""): Promise<void> {
    if (this.#words) return this.#host.renderRoot.querySelector<HTMLElement>("move-chooser")?.focus();
    [this.#begun, this.#opener] = [begun, focused()];
    // What is typed while the list loads must not be taken for shortcuts.
    const loading = new AbortController();
    const swallow = (event: KeyboardEvent): void => void (event.key.length === 1 && event.stopPropagation());
    addEventListener("keydown", swallow, { capture: true, signal: loading.signal });
    try {
      const [words] = await Promise.all([this.#load(), import("./move-chooser.ts")]);
      this.#show(words);
    } catch {
      announce(msg("The site cannot be reached. Check your connection and try again."));
    } finally {
      loading.abort();
    }
  }

  /** A popover does that by itself only outside shadow trees. */
  #giveFocusBack(): void {
    // What began the move, such as a tile, is about to be played.
    const opener = this.#begun ? this.#host.renderRoot.querySelector(".chooser") : this.#opener;
    if (opener instanceof HTMLElement && opener.isConnected) opener.focus();
    else this.#walk.resume();
  }

  #show(words: (() => TextBoard) | undefined): void {
    this.#words = words;
    this.#host.requestUpdate();
  }
}
