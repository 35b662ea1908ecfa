// A started championship: its cross-table. Its styles are in championship-page.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import type { ServedFixture as Fixture } from "../../../engine/protocol/cards.ts";
import { itemAt } from "../../../engine/lists.ts";
import type { ChampionshipPage } from "../../../engine/protocol/cards.ts";
import type { Player } from "../../../engine/protocol/players.ts";
import { personName } from "../../components/players/bot-names.ts";
import { hasNamesake } from "../../components/players/namesakes.ts";
import { playerLink, tag } from "../../components/players/player-name.ts";
import { gamePath } from "../../data/paths.ts";
import { formatNumber } from "../../ui/locale.ts";

export const entrantsOf = ({ standings }: ChampionshipPage): Player[] =>
  standings.map(({ player, name }) => ({ id: player, name }));

export const pairOf = (page: ChampionshipPage, { players }: Fixture): Player[] =>
  players.flatMap((player) => entrantsOf(page).filter(({ id }) => id === player));

export const isDueFor = ({ players, result }: Fixture, viewer: string | undefined): boolean =>
  !result && players.some((player) => player === viewer);

function cell({ fixtures }: ChampionshipPage, player: Player, opponent: Player): TemplateResult {
  const fixture = fixtures.find(
    ({ players }) => player !== opponent && players.includes(player.id) && players.includes(opponent.id),
  );
  if (!fixture) return html`<td class="self"></td>`;
  const points = fixture.result?.points[fixture.players.indexOf(player.id)];
  if (fixture.status === "playing")
    return html`<td>
      <a class="soft" href=${gamePath(fixture.game)} title=${msg("In progress")}>${msg("Watch")}</a>
    </td>`;
  if (points === undefined) return html`<td></td>`;
  if (fixture.status === "forfeited")
    return html`<td title=${msg("By forfeit")}>${formatNumber(points)}*</td>`;
  return html`<td>
    <a href=${gamePath(fixture.game)} title=${msg(str`Replay ${player.name} against ${opponent.name}`)}
      >${formatNumber(points)}</a
    >
  </td>`;
}

export function crossTable(page: ChampionshipPage, viewer: string | undefined): TemplateResult {
  const entrants = entrantsOf(page);
  const head = (player: Player): TemplateResult =>
    html`<th scope="col" title=${player.name}>
      <bdi class="clipped">${personName(player.name)}</bdi
      >${hasNamesake(player, entrants) ? tag(player.id) : nothing}
    </th>`;
  return html`<div class="sideways" tabindex="0" role="region" aria-label=${msg("Cross-table")}>
    <table class="number">
      <thead>
        <tr>
          <th class="place" scope="col">
            <span class="unseen">${msg("Place", { id: "place-in-table", desc: "A player's rank" })}</span>
          </th>
          <th class="name" scope="col">${msg("Player")}</th>
          <th class="total" scope="col">${msg("Points")}</th>
          ${entrants.map(head)}
          <th class="count" scope="col">${msg("Played")}</th>
          <th scope="col">${msg("Won")}</th>
        </tr>
      </thead>
      <tbody>
        ${page.standings.map(
          ({ player, place, points, played, wins }, index) =>
            html`<tr class=${player === viewer ? "own" : nothing}>
              <td class="place">${place}</td>
              <th class="name" scope="row">${playerLink(itemAt(entrants, index), entrants)}</th>
              <td class="total">${formatNumber(points)}</td>
              ${entrants.map((opponent) => cell(page, itemAt(entrants, index), opponent))}
              <td class="count">${played}</td>
              <td>${wins}</td>
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
