// A link to tactics, with a small board. Its styles are in tactics-card.css.
import { html, nothing, type TemplateResult } from "lit";
import { ChevronRight } from "lucide";
import { icon } from "../../ui/icon.ts";

export interface TacticsCard {
  readonly href: string;
  readonly picture: TemplateResult;
  readonly title: string;
  readonly details: readonly (string | undefined)[];
}

export const tacticsCard = ({ href, picture, title, details }: TacticsCard): TemplateResult =>
  html`<a class="tactics card" href=${href}>
    <span class="board" aria-hidden="true">${picture}</span>
    <span
      ><b>${title}</b
      >${details.map((text) => (text ? html` <span class="soft">${text}</span>` : nothing))}</span
    >
    ${icon(ChevronRight)}
  </a>`;
