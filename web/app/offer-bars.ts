import { css, html, LitElement, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { liveOfferChanges, liveOffers } from "../data/live-offers.ts";
import { summaries } from "../data/storage/game-summaries.ts";
import { OWN_SLOT } from "../data/storage/guests.ts";
import { currentRoute } from "./routes.ts";

/** A game's own page follows it. Another guest's page has nothing to do with this player's offers. */
function needsBar(game: string): boolean {
  const route = currentRoute();
  return route.page !== "online" || (route.slot === OWN_SLOT && route.id !== game);
}

/** A bar above the page for each live offer of this player's. Their code is loaded when there is one. */
@customElement("offer-bars")
export class OfferBars extends LitElement {
  static override styles = css`
    :host {
      position: sticky;
      top: 0;
      z-index: 10;
      display: block;
      height: var(--offer-bars-height);
    }

    @media print {
      :host {
        display: none;
      }
    }
  `;

  /** A game stays here until its bar is finished, however long this tab has slept. */
  @state() private games: readonly string[] = [];

  constructor() {
    super();
    const refresh = (): void => this.#show([...this.games, ...liveOffers()]);
    liveOfferChanges.subscribe(refresh);
    summaries.watch(refresh);
    addEventListener("popstate", refresh);
    refresh();
  }

  override updated(): void {
    // Pages that fill the window leave this much room.
    document.documentElement.style.setProperty("--offer-bars", String(this.games.length));
  }

  override render(): unknown {
    if (this.games.length === 0) return nothing;
    // An attribute, because the bar needs it on connecting, and may be defined only after it is rendered.
    return repeat(
      this.games,
      (id) => id,
      (id) =>
        html`<offer-bar
          game=${id}
          @finished=${() => this.#show(this.games.filter((other) => other !== id))}
        ></offer-bar>`,
    );
  }

  #show(games: readonly string[]): void {
    const wanted = [...new Set(games)].filter(needsBar);
    if (String(wanted) === String(this.games)) return;
    this.games = wanted;
    // Without its code no bar keeps the offer, which then leaves the lobby within a minute.
    if (wanted.length > 0) import("./offer-bar.ts").catch(() => (this.games = []));
  }
}
