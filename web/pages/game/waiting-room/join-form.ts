import { localized, msg, str } from "@lit/localize";
import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { itemAt } from "../../../../engine/lists.ts";
import { freeColours } from "../../../../engine/match/state.ts";
import type { Refusal } from "../../../../engine/result.ts";
import { colourField } from "../../../components/colour-field.ts";
import { playerFields, submitPlayerFields } from "../../../components/players/guest-fields.ts";
import { errorMessage } from "../../../components/refusals.ts";
import type { Seating } from "../../../data/game-sources/source.ts";
import { findGuest } from "../../../data/storage/guests.ts";
import type { GameView } from "../../../table/game-view.ts";
import { submitButton } from "../../../ui/button.ts";
import fields from "../../../ui/styles/fields.css?inline";
import { sheets } from "../../../ui/styles/sheets.ts";
import { showToast } from "../../../ui/toast.ts";

/** Asks a visitor for a colour and a name, and takes a seat. */
@customElement("join-form")
@localized()
export class JoinForm extends LitElement {
  static override styles = sheets(fields);

  @property({ attribute: false }) game!: GameView;
  @property({ attribute: false }) seating!: Seating;
  @state() private colour = "";
  @state() private busy = false;
  @state() private refusal: Refusal | undefined;

  override willUpdate(): void {
    const { kit, match } = this.game;
    const [free, taken] = [freeColours(match), this.colour];
    if (free.includes(taken)) return;
    const next = (this.colour = itemAt(free, 0));
    const text = (): string =>
      msg(str`${kit.colourName(taken)} has just been taken. Your colour is now ${kit.colourName(next)}.`);
    if (this.hasUpdated) showToast({ key: "refusal", text });
  }

  override render(): TemplateResult {
    const { kit, match, social, pending } = this.game;
    const choice = {
      chosen: this.colour,
      choose: (colour: string) => (this.colour = colour),
      isTaken: (colour: string) => !freeColours(match).includes(colour),
    };
    const busy = this.busy || pending?.some(({ type }) => type === "join");
    const label = match.created.readyCheck ? msg("I am ready") : msg("Join the game");
    return html`<form class="stack" @submit=${this.#join}>
      ${colourField(kit, choice)} ${playerFields(social?.me?.name)} ${errorMessage(this.refusal)}
      ${submitButton(busy ? msg("Joining…") : label, { classes: "primary", disabled: busy })}
    </form>`;
  }

  async #join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    this.busy = true;
    const guest = findGuest(({ id }) => id === this.game.social?.me?.id);
    const newPlayer = await submitPlayerFields(event.target as HTMLFormElement, guest);
    this.refusal = newPlayer.ok ? await this.seating.join(newPlayer.value, this.colour) : newPlayer.error;
    this.busy = false;
  }
}
