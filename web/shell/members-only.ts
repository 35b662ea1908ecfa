import { localized, msg } from "@lit/localize";
import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { KeyRound } from "lucide";
import type { Refusal } from "../../engine/result.ts";
import { ensureGuest } from "../sources/site.ts";
import { guestIn, OWN_SLOT } from "../storage/guests.ts";
import fields from "../styles/fields.css?inline";
import room from "../styles/room.css?inline";
import { sheets } from "../styles/sheets.ts";
import { newMemberFields, suggestName, typedGuest } from "./guest-fields.ts";
import { icon } from "./icon.ts";
import { problem } from "./refusals.ts";
import { reopenPage } from "./routes.ts";

/** Takes the place of a list that a site with a join code does not show to strangers, and lets them join. */
@customElement("members-only")
@localized()
export class MembersOnly extends LitElement {
  static override styles = [
    sheets(fields, room),
    css`
      form {
        max-width: 420px;
      }
    `,
  ];

  @state() private isJoining = false;
  @state() private busy = false;
  @state() private refusal: Refusal | undefined;

  /** A stored guest whose token the site has turned down. */
  readonly #unknown = guestIn(OWN_SLOT);

  override render(): TemplateResult {
    const form = html`<form class="stack" @submit=${this.#join}>
      ${newMemberFields(suggestName())} ${problem(this.refusal)}
      <button class="button primary" ?disabled=${this.busy}>${msg("Become a member")}</button>
    </form>`;
    const button = html`<div class="buttons">
      <button class="button" @click=${this.#showForm}>
        ${icon(KeyRound)}${msg("I have the club's code")}
      </button>
    </div>`;
    return html`<div class="panel stack">
      <p>${msg("Only the club's members can see this.")}</p>
      ${this.isJoining ? form : button}
    </div>`;
  }

  async #showForm(): Promise<void> {
    this.isJoining = true;
    await this.updateComplete;
    this.renderRoot.querySelector("input")?.focus();
  }

  async #join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const applicant = typedGuest(event.target as HTMLFormElement, suggestName());
    this.busy = true;
    const guest = applicant.ok ? await ensureGuest(OWN_SLOT, applicant.value, this.#unknown) : applicant;
    this.busy = false;
    if (guest.ok) reopenPage();
    else this.refusal = guest.error;
  }
}
