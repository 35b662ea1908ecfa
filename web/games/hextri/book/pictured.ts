import { html, type TemplateResult } from "lit";
import { illustrated } from "../../rulebook/parts.ts";
import "../hextri-picture.ts";
import type { Picture } from "../hextri-picture.ts";

export const pictured = (picture: Picture, caption: string, ...text: unknown[]): TemplateResult =>
  illustrated(html`<hextri-picture .picture=${picture}></hextri-picture>`, caption, text);
