// A started championship: its cross-table and its games. Their styles are in championship-page.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import type { Fixture } from "../../../engine/championship/evolve.ts";
import { resultAgainst } from "../../../engine/championship/standings.ts";
import { itemAt } from "../../../engine/lists.ts";
import type { ChampionshipPage } from "../../../engine/protocol/cards.ts";
import type { Player } from "../../../engine/protocol/players.ts";
import { causeOf } from "../../components/lists/game-card-parts.ts";
import { personName } from "../../components/players/bot-names.ts";
import { hasNamesake } from "../../components/players/namesakes.ts";
import { playerLink, playerName, tag } from "../../components/players/player-name.ts";
import { gamePath } from "../../data/paths.ts";
import { button, linkButton } from "../../ui/button.ts";
import { factLine } from "../../ui/facts.ts";
import { listRow, rowList } from "../../ui/list.ts";
import { formatNumber } from "../../ui/locale.ts";

export const entrantsOf = ({ standings }: ChampionshipPage): Player[] =>
  standings.map(({ player, name }) => ({ id: player, name }));

export const pairOf = (page: ChampionshipPage, { players }: Fixture): Player[] =>
  players.flatMap((player) => entrantsOf(page).filter(({ id }) => id === player));

export const isDueFor = ({ players, result }: Fixture, viewer: string | undefined): boolean =>
  !result && players.some((player) => player === viewer);

function cell({ fixtures }: ChampionshipPage, player: Player, opponent: Player): TemplateResult {
  const found = resultAgainst(fixtures, player.id, opponent.id);
  if (!found) return html`<td class="self"></td>`;
  const { fixture, points } = found;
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

function state({ status, result }: Fixture): string {
  if (!result) return status === "playing" ? msg("In progress") : msg("Not started");
  const points = result.points.map((each) => formatNumber(each)).join(" – ");
  if (!result.scores) return msg(str`${points} by forfeit`);
  const cause = causeOf(result.ending);
  return cause ? `${points} ${cause}` : msg(str`${points} · ${result.scores.join(" – ")} on the board`);
}

/** `forfeit` is given to the organiser alone. */
export function fixtureList(
  page: ChampionshipPage,
  fixtures: readonly Fixture[],
  viewer: string | undefined,
  forfeit: ((fixture: Fixture) => void) | undefined,
): TemplateResult {
  function row(fixture: Fixture): TemplateResult {
    const { game, round, status, result } = fixture;
    const [first, second] = pairOf(page, fixture).map((player) => playerName(player, entrantsOf(page)));
    const isOwn = isDueFor(fixture, viewer);
    const label = isOwn
      ? msg("Play", { id: "play-a-game", desc: "Takes a seat. The other Play starts a replay." })
      : { played: msg("Replay"), playing: msg("Watch"), waiting: "", forfeited: "" }[status];
    return listRow(
      html`<p class="pairing">${first} – ${second}</p>`,
      factLine(msg(str`Round ${round}`), state(fixture)),
      [
        forfeit && !result ? button(msg("Forfeit…"), () => forfeit(fixture), { classes: "quiet" }) : nothing,
        label ? linkButton(label, gamePath(game), { classes: isOwn ? "primary" : "" }) : nothing,
      ],
    );
  }
  return rowList(fixtures, ({ game }) => game, row);
}
