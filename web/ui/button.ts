// The site's buttons. Their styles are in styles/controls.css.
import { html, nothing, type TemplateResult } from "lit";
import type { IconNode } from "lucide";
import { icon } from "./icon.ts";

export interface ButtonOptions {
  readonly icon?: IconNode;
  /** `primary`, `quiet`, `stacked` for a small label under the icon, and any of the caller's own. */
  readonly classes?: string;
  readonly title?: string;
  readonly disabled?: boolean;
  /** It is meant to be pressed several times in a row, so both taps of a double tap count. */
  readonly repeats?: boolean;
  /** For a button that switches something on and off. */
  readonly pressed?: boolean;
}

const content = (label: unknown, iconNode: IconNode | undefined): TemplateResult =>
  html`${iconNode && icon(iconNode)}<span>${label}</span>`;

export const button = (
  label: unknown,
  press: ((event: MouseEvent) => unknown) | undefined,
  options: ButtonOptions & { readonly submits?: boolean } = {},
): TemplateResult =>
  html`<button
    type=${options.submits ? "submit" : "button"}
    class="button ${options.classes}"
    title=${options.title ?? nothing}
    ?disabled=${options.disabled}
    ?data-repeats=${options.repeats}
    aria-pressed=${options.pressed ?? nothing}
    @click=${press}
  >
    ${content(label, options.icon)}
  </button>`;

/** Submits its form. In a dialog's form, that closes the dialog. */
export const submitButton = (
  label: unknown,
  options?: ButtonOptions & { press?: () => unknown },
): TemplateResult => button(label, options?.press, { ...options, submits: true });

/** A link that looks like a button. */
export const linkButton = (
  label: unknown,
  href: string,
  { icon: iconNode, classes, title, newTab }: ButtonOptions & { readonly newTab?: boolean } = {},
): TemplateResult =>
  html`<a
    class="button ${classes}"
    href=${href}
    title=${title ?? nothing}
    target=${newTab ? "_blank" : nothing}
    >${content(label, iconNode)}</a
  >`;

export interface IconButton extends Omit<ButtonOptions, "title"> {
  readonly icon: IconNode;
  readonly label: string;
  /** A word that is shown under the icon. */
  readonly caption?: string;
  readonly press: (event: MouseEvent) => unknown;
}

/** Only a cross that closes something can do without a `caption`. */
export const iconButton = ({ label, press, classes = "quiet", ...options }: IconButton): TemplateResult =>
  html`<button
    type="button"
    class="button ${options.caption ? "stacked" : "square"} ${classes}"
    aria-label=${label}
    title=${label}
    ?disabled=${options.disabled}
    ?data-repeats=${options.repeats}
    @click=${press}
  >
    ${icon(options.icon)}${options.caption}
  </button>`;
