import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { LIMITS } from "../../../../engine/protocol/limits.ts";
import { Reason } from "../../../../engine/protocol/text.ts";
import { ok, type Result } from "../../../../engine/result.ts";
import { typedText, wrongField } from "../form/fields.ts";

interface ReasonField {
  readonly name?: string;
  /** It stands in the field until something else is typed. */
  readonly defaultValue?: string;
  readonly isOptional?: boolean;
}

export const reasonField = ({
  name = "reason",
  defaultValue = "",
  isOptional,
}: ReasonField = {}): TemplateResult =>
  html`<div>
    <label class="label" for=${name}>
      ${msg("Reason")} ${isOptional ? html`<span class="soft">${msg("optional")}</span>` : nothing}
    </label>
    <input
      id=${name}
      type="text"
      name=${name}
      dir="auto"
      autocomplete="off"
      aria-describedby="${name}-readers"
      value=${defaultValue}
    />
    <p id="${name}-readers" class="soft">
      ${msg("Entrants can read it, like anyone who can see the championship. It cannot be removed.")}
    </p>
  </div>`;

export function typedReason(form: HTMLFormElement, name = "reason"): Result<string> {
  const reason = Reason.safeParse(typedText(form, name).replaceAll("\t", " ")).data;
  return reason
    ? ok(reason)
    : wrongField(form, name, () => msg(str`Give a reason, in up to ${LIMITS.reasonCharacters} characters.`));
}

export function withReason<const Command>(
  form: HTMLFormElement,
  command: Command,
  name?: string,
): Result<Command & { readonly reason: string }> {
  const reason = typedReason(form, name);
  return reason.ok ? ok({ ...command, reason: reason.value }) : reason;
}

export const withOptionalReason = <const Command>(form: HTMLFormElement, command: Command): Result<Command> =>
  typedText(form, "reason") === "" ? ok(command) : withReason(form, command);
