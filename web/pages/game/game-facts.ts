import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Eye, Trophy } from "lucide";
import { describeTerms } from "../../components/terms.ts";
import { championshipPath } from "../../data/paths.ts";
import type { GameView } from "../../table/game-view.ts";
import { icon } from "../../ui/icon.ts";

/** An online game's terms, its championship and its spectators, in one line. Its styles are in table-side.css. */
export function gameFacts({ match: { created }, social }: GameView): TemplateResult {
  const spectators = social?.present?.spectators ?? 0;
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
