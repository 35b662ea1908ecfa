// The form fields that several pages share. Their styles are in styles/fields.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ChevronDown } from "lucide";
import type { NewPlayer } from "../../engine/protocol/players.ts";
import { PlayerName } from "../../engine/protocol/text.ts";
import { ok, refused, type Refusal, type Result } from "../../engine/result.ts";
import type { Kit } from "../kit.ts";
import { needsJoinCode } from "../sources/site.ts";
import { choices, type Choice } from "./choices.ts";
import "./copy-button.ts";
import { icon } from "./icon.ts";

/** For more choices than fit in a row. */
export function selectField<Value>(
  label: string,
  { values, chosen, choose }: Omit<Choice<Value>, "group">,
  show: (value: Value) => string,
): TemplateResult {
  const change = ({ target }: Event): void =>
    choose(values[(target as HTMLSelectElement).selectedIndex] as Value);
  return html`<label class="select">
    <span class="label">${label}</span>
    <select aria-label=${label} @change=${change}>
      ${values.map((value) => html`<option .selected=${live(value === chosen)}>${show(value)}</option>`)}
    </select>
    ${icon(ChevronDown)}
  </label>`;
}

export const checkField = (name: string, label: string, detail: string, disabled = false): TemplateResult =>
  html`<label class="check">
    <input type="checkbox" name=${name} ?disabled=${disabled} /><span
      ><b>${label}</b><span class="soft">${detail}</span></span
    >
  </label>`;

/** A link to pass on. */
export function linkField(
  label: string,
  link: string,
  look: "primary" | "plain" = "primary",
): TemplateResult {
  const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();
  return html`<div>
    <label class="label" for="link">${label}</label>
    <div class="link">
      <input id="link" type="text" readonly .value=${link} @focus=${selectAll} />
      <copy-button look=${look} .link=${link}></copy-button>
    </div>
  </div>`;
}

export function colourField(kit: Kit, choice: Omit<Choice<string>, "group" | "values">): TemplateResult {
  const show = (colour: string): TemplateResult => html`${kit.emblem(colour)}${kit.colourName(colour)}`;
  return html`<fieldset class="colours">
    <legend class="label">${msg("Your colour")}</legend>
    ${choices({ ...choice, group: "colour", values: kit.rules.colours }, show)}
  </fieldset>`;
}

const GUEST_NUMBER = 100 + Math.floor(Math.random() * 900);

/** For someone who would rather not type one. */
export const suggestName = (): string => msg(str`Guest ${GUEST_NUMBER}`);

/** Asks for what a new player needs, unless this tab is a guest already. */
export function guestFields(known: string | undefined, suggestion: string): TemplateResult {
  return html`${nameField(known, suggestion)}
  ${needsJoinCode(known !== undefined) ? joinCodeField() : nothing}`;
}

const joinCodeField = (): TemplateResult =>
  html`<label>
    <span class="label"
      >${msg("Join code")} <span class="soft">${msg("from the club, needed once")}</span></span
    >
    <input
      type="text"
      name="join-code"
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
    />
  </label>`;

function nameField(known: string | undefined, suggestion: string): TemplateResult {
  if (known !== undefined)
    return html`<p class="soft">
      ${msg(
        html`You play as <b><bdi>${known}</bdi></b
          >.`,
      )}
    </p>`;
  return html`<label>
    <span class="label">${msg("Your name")}</span>
    <input type="text" name="name" autocomplete="nickname" dir="auto" placeholder=${suggestion} />
  </label>`;
}

export const BAD_NAME: Refusal = { code: "bad-name", message: "This cannot be a name." };

/** The name typed into a field of a form, or the fallback if the field is empty or absent. A wrong one gets the focus. */
export function typedName(form: HTMLFormElement, field: string, fallback: string): Result<string> {
  const input = form.querySelector<HTMLInputElement>(`[name="${field}"]`);
  const name = PlayerName.safeParse(input?.value.trim() || fallback);
  if (name.success) return ok(name.data);
  input?.focus();
  return refused(BAD_NAME);
}

/** What was typed into the fields of `guestFields`. */
export function typedGuest(form: HTMLFormElement, fallbackName: string): Result<NewPlayer> {
  const name = typedName(form, "name", fallbackName);
  const joinCode = form.querySelector<HTMLInputElement>('[name="join-code"]')?.value;
  return name.ok ? ok({ name: name.value, joinCode }) : name;
}
