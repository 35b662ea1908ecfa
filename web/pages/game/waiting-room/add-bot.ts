import { localized, msg } from "@lit/localize";
import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Bot } from "lucide";
import { LEVELS, type Level } from "../../../../engine/bots/levels.ts";
import { freeSeats, type Match } from "../../../../engine/match/state.ts";
import { describeLevel } from "../../../components/new-game/describe-level.ts";
import { lastLevel } from "../../../data/storage/levels.ts";
import { button, submitButton } from "../../../ui/button.ts";
import { choices } from "../../../ui/choices.ts";
import { cancelButton, dialog } from "../../../ui/dialog.ts";
import { fieldGroup } from "../../../ui/fields.ts";
import { fire } from "../../../ui/fire.ts";
import fields from "../../../ui/styles/fields.css?inline";
import { sheets } from "../../../ui/styles/sheets.ts";

/** The host's button that asks for a level, and gives the last free seat to a bot. Fires `request`. */
@customElement("add-bot")
@localized()
export class AddBot extends LitElement {
  static override styles = [
    sheets(fields),
    css`
      .choices {
        gap: var(--space-1);
      }
    `,
  ];

  @property({ attribute: false }) match!: Match;
  /** It is set while the dialog is open. */
  @state() private level: Level | undefined;

  override render(): TemplateResult {
    const level = [lastLevel(this.match.rules.game), ...LEVELS].find((each) => !this.#isTaken(each));
    return html`${button(msg("Add a bot"), () => (this.level = level), { icon: Bot })}
    ${this.level ? this.#dialog(this.level) : nothing}`;
  }

  readonly #isTaken = (level: Level): boolean =>
    this.match.created.rated === true && this.match.created.bots?.includes(level) === true;

  #dialog(level: Level): TemplateResult {
    const free = freeSeats(this.match);
    const choose = (chosen: Level): void => void (this.level = chosen);
    const levels = { group: "level", values: LEVELS, chosen: level, choose, isTaken: this.#isTaken };
    const press = (): void => fire(this, "request", { type: "set-bot", seat: free.at(-1), level });
    const label = free.length === 1 ? msg("Start game") : msg("Add");
    const footer = [cancelButton(), submitButton(label, { classes: "primary", press })];
    return dialog(
      { heading: msg("Add a bot"), closed: () => (this.level = undefined), footer },
      html`${fieldGroup(msg("Level"), choices(levels, String))}
        <p class="soft" aria-live="polite">${describeLevel(level)}</p>`,
    );
  }
}
