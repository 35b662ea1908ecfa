import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Eye, Trophy } from "lucide";
import { icon } from "../shell/icon.ts";
import { championshipPath } from "../shell/routes.ts";
import { describeTerms } from "../shell/terms.ts";
import type { GameView } from "../sources/source.ts";

/** An online game's terms, its championship and its spectators, in one line. Its styles are in table-side.css. */
export function gameFacts({ match: { created }, company }: GameView): TemplateResult {
  const spectators = company?.present?.spectators ?? 0;
  const watching = msg(str`Spectators: ${spectators}`);
  return html`<p class="facts soft">
    <span class="clipped" title=${describeTerms(created, "long")}>${describeTerms(created)}</span>
    ${spectators > 0 ? html`<span role="img" aria-label=${watching} title=${watching}>${icon(Eye)}${spectators}</span>` : nothing}
    ${
      created.championship
        ? html`<a
            href=${championshipPath(created.championship)}
            aria-label=${msg("Championship")}
            title=${msg("Championship")}
            >${icon(Trophy)}</a
          >`
        : nothing
    }
  </p>`;
}
