// Entrants and fixtures in words, as the organiser's tools name them.
import { msg, str } from "@lit/localize";
import type { ChampionshipPage, ServedFixture } from "../../../../engine/protocol/cards.ts";
import { gameNumber, pairingPlace } from "../../../components/championships/names.ts";
import { pointsText } from "../../../components/championships/points-text.ts";
import { nameText } from "../../../components/players/player-name.ts";

/** An entrant's name, with its tag if another entrant's looks alike. */
export function entrantName({ standings }: ChampionshipPage, player: string): string {
  const entrants = standings.map((row) => ({ id: row.player, name: row.name }));
  const entrant = entrants.find(({ id }) => id === player);
  return entrant ? nameText(entrant, entrants) : "";
}

export const pairName = (page: ChampionshipPage, { players }: ServedFixture): string =>
  players.map((player) => entrantName(page, player)).join(" – ");

function statusText({ status, result }: ServedFixture): string {
  if (!result) return status === "playing" ? msg("In progress") : msg("Not started");
  const points = pointsText(result.points);
  return status === "forfeited" ? msg(str`${points} by forfeit`) : points;
}

/** Where it is in the championship, and how it stands. */
export function fixtureFacts(page: ChampionshipPage, fixture: ServedFixture): string[] {
  const games = page.fixtures.filter(({ pairing }) => pairing === fixture.pairing);
  return [pairingPlace(page, fixture), gameNumber(games, fixture) || [], statusText(fixture)].flat();
}
