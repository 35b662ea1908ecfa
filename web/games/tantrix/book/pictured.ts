import { html, type TemplateResult } from "lit";
import { illustrated } from "../../rulebook/parts.ts";
import "../tantrix-picture.ts";
import type { Picture } from "../tantrix-picture.ts";

export const pictured = (picture: Picture, caption: string, ...text: unknown[]): TemplateResult =>
  illustrated(html`<tantrix-picture .picture=${picture}></tantrix-picture>`, caption, text);
