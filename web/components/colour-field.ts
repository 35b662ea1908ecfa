import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import type { GameKit } from "../games/kit.ts";
import { choices, type Choice } from "../ui/choices.ts";
import { fieldGroup } from "../ui/fields.ts";

/** Chooses among things that are each known by a colour, such as seats. */
export function colouredField<Value>(
  kit: GameKit,
  label: string,
  choice: Choice<Value>,
  colourOf: (value: Value) => string,
): TemplateResult {
  const show = (colour: string): TemplateResult => html`${kit.emblem(colour)}${kit.colourName(colour)}`;
  const options = choices(choice, (value) => show(colourOf(value)));
  return fieldGroup(label, options, "colours");
}

export const colourField = (kit: GameKit, choice: Omit<Choice<string>, "group" | "values">): TemplateResult =>
  colouredField(kit, msg("Your colour"), { ...choice, group: "colour", values: kit.rules.colours }, String);
