import { msg, str } from "@lit/localize";
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { IconNode } from "lucide";
import { describeTerms, termFacts } from "../../components/terms.ts";
import { isMuted } from "../../data/storage/muted.ts";
import type { GameView } from "../../table/game-view.ts";
import { factLine } from "../../ui/facts.ts";
import type { Action } from "../../ui/toolbar.ts";

type Panel = "moves" | "chat" | "events";

/** Which list stands beside the board. With none open, a desktop shows the moves and a phone shows none. */
export class Panels {
  open: Panel | undefined;
  readonly #host: ReactiveControllerHost;
  readonly #game: () => GameView;
  #lastRead: string | undefined;

  constructor(host: ReactiveControllerHost, game: () => GameView) {
    this.#host = host;
    this.#game = game;
    host.addController({ hostUpdate: () => this.open === "chat" && (this.#lastRead = this.#lastMessage) });
  }

  show(panel: Panel | undefined): void {
    this.open = panel;
    this.#host.requestUpdate();
  }

  /** The button that opens and closes a panel. */
  action(panel: Panel, sign: IconNode): Action {
    const pressed = this.open === panel;
    return {
      icon: sign,
      label: this.#label(panel),
      pressed,
      press: () => this.show(pressed ? undefined : panel),
    };
  }

  /** The tabs, and beside them an online game's terms. A phone has the toolbar's buttons in place of tabs. */
  tabs(isPhone: boolean): TemplateResult {
    const game = this.#game();
    const panels = (["moves", "chat", "events"] as const).filter(
      (panel) => panel === "moves" || panel === this.open || (panel === "chat" && game.social),
    );
    const tab = (panel: Panel): TemplateResult =>
      html`<button
        class="tab ${panel}"
        aria-pressed=${panel === (this.open ?? "moves")}
        @click=${() => this.show(panel)}
      >
        ${this.#label(panel)}
      </button>`;
    return html`<div class="tabs">
      ${isPhone || panels.length === 1 ? nothing : panels.map(tab)} ${game.social && gameFacts(game)}
    </div>`;
  }

  #label(panel: Panel): unknown {
    if (panel !== "chat") return panel === "moves" ? msg("Moves") : msg("Events");
    const hasUnread = this.#lastMessage !== undefined && this.#lastMessage !== this.#lastRead;
    return html`${msg("Chat")}${hasUnread ? html`<i class="unread" role="img" aria-label=${msg("new messages")}></i>` : nothing}`;
  }

  /** The latest message of someone else, unless they are muted. */
  get #lastMessage(): string | undefined {
    const { messages = [], me } = this.#game().social ?? {};
    return messages.findLast(({ player }) => player !== me?.id && !isMuted(player))?.id;
  }
}

function gameFacts({ match: { created }, social }: GameView): TemplateResult {
  const spectators = social?.present?.spectators ?? 0;
  const facts = [...termFacts(created), ...(spectators > 0 ? [msg(str`Spectators: ${spectators}`)] : [])];
  return html`<p class="facts soft" title=${describeTerms(created, "long")}>${factLine(...facts)}</p>`;
}
