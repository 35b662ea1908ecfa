import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createElement, type IconNode } from "lucide";

export const icon = (node: IconNode): TemplateResult =>
  html`${guard([node], () => createElement(node, { class: "icon", "aria-hidden": "true" }))}`;

export interface IconButton {
  readonly icon: IconNode;
  readonly label: string;
  readonly press: () => void;
  readonly disabled?: boolean;
  readonly classes?: string;
}

export const iconButton = ({
  label,
  press,
  disabled,
  classes = "quiet",
  ...button
}: IconButton): TemplateResult =>
  html`<button
    class="button square ${classes}"
    aria-label=${label}
    title=${label}
    ?disabled=${disabled}
    @click=${press}
  >
    ${icon(button.icon)}
  </button>`;
