// The site's buttons. Their styles are in styles/controls.css.
import { html, nothing, type TemplateResult } from "lit";
import type { IconNode } from "lucide";
import { icon } from "./icon.ts";

export interface ButtonOptions {
  readonly icon?: IconNode;
  /** `primary`, `quiet`, and any of the caller's own. */
  readonly classes?: string;
  readonly title?: string;
  readonly disabled?: boolean;
  /** It is meant to be pressed several times in a row, so both taps of a double tap count. */
  readonly repeats?: boolean;
}

const content = (label: unknown, sign: IconNode | undefined): TemplateResult =>
  html`${sign && icon(sign)}<span>${label}</span>`;

const buttonOfType =
  (type: "button" | "submit") =>
  (
    label: unknown,
    press: ((event: MouseEvent) => unknown) | undefined,
    options: ButtonOptions = {},
  ): TemplateResult =>
    html`<button
      type=${type}
      class="button ${options.classes}"
      title=${options.title ?? nothing}
      ?disabled=${options.disabled}
      ?data-repeats=${options.repeats}
      @click=${press}
    >
      ${content(label, options.icon)}
    </button>`;

export const button = buttonOfType("button");

/** Submits its form. In a dialog's form, that closes the dialog. */
export const submitButton = (
  label: unknown,
  options?: ButtonOptions & { press?: () => unknown },
): TemplateResult => buttonOfType("submit")(label, options?.press, options);

/** A link that looks like a button. */
export const linkButton = (
  label: unknown,
  href: string,
  { icon: sign, classes, title, newTab }: ButtonOptions & { readonly newTab?: boolean } = {},
): TemplateResult =>
  html`<a
    class="button ${classes}"
    href=${href}
    title=${title ?? nothing}
    target=${newTab ? "_blank" : nothing}
    >${content(label, sign)}</a
  >`;

export interface IconButton extends Omit<ButtonOptions, "title"> {
  readonly icon: IconNode;
  readonly label: string;
  readonly press: (event: MouseEvent) => unknown;
}

/** For a sign that everyone knows, such as a cross or an arrow. Any other icon needs a visible label. */
export const iconButton = ({ label, press, classes = "quiet", ...options }: IconButton): TemplateResult =>
  html`<button
    type="button"
    class="button square ${classes}"
    aria-label=${label}
    title=${label}
    ?disabled=${options.disabled}
    ?data-repeats=${options.repeats}
    @click=${press}
  >
    ${icon(options.icon)}
  </button>`;
