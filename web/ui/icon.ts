import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createElement, type IconNode } from "lucide";

export const icon = (node: IconNode): TemplateResult =>
  html`${guard([node], () => createElement(node, { class: "icon", "aria-hidden": "true" }))}`;
