import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Trophy } from "lucide";
import { groupBy } from "../../../../engine/lists.ts";
import type { ChampionshipPage } from "../../../../engine/protocol/cards.ts";
import { nameText, playerLink } from "../../../components/players/player-name.ts";
import type { ChampionshipIndex } from "../../../data/championships/championship-index.ts";
import { icon } from "../../../ui/icon.ts";
import { listOf } from "../../../ui/locale.ts";

function whyNoChampion({ fixtures, phases, tables, bracket = [] }: ChampionshipPage): string {
  if (!fixtures.some(({ status }) => status === "played"))
    return msg("No game was played, so there is no champion.");
  if (bracket.length > 0) return msg("Nobody won the final, so there is no champion.");
  return tables.some(({ phase, rows }) => phase === phases.length - 1 && rows.length > 0)
    ? msg("No game of the last phase was played, so there is no champion.")
    : msg("Nobody was left to play the last phase, so there is no champion.");
}

/** Places 1 to 3 of a championship that is over. */
export function podium(index: ChampionshipIndex): TemplateResult | typeof nothing {
  const { page, entrants } = index;
  if (page.stage !== "over") return nothing;
  if (page.podium.length === 0) return html`<p class="panel">${whyNoChampion(page)}</p>`;
  const places = groupBy(page.podium, ({ place }) => place);
  const leaders = (places.get(1) ?? []).map(({ player }) => nameText(index.player(player), entrants));
  const title =
    leaders.length > 1
      ? msg(str`${listOf(leaders)} share the title.`)
      : msg(str`${leaders[0]} is the champion.`);
  return html`<section class="panel stack">
    <h2 class="winner">${icon(Trophy)}${title}</h2>
    <ol class="podium" aria-label=${msg("Podium")}>
      ${[...places].map(
        ([place, sharing]) =>
          html`<li class="place-${place}">
            <b class="step">${place}</b>
            ${sharing.map(({ player }) => playerLink(index.player(player), entrants))}
          </li>`,
      )}
    </ol>
  </section>`;
}
