// Entrants and fixtures in words, as the organiser's tools name them.
import { msg, str } from "@lit/localize";
import type { ChampionshipPage, ServedFixture } from "../../../../engine/protocol/cards.ts";
import { pairingPlace } from "../../../components/championships/names.ts";
import { nameText } from "../../../components/players/player-name.ts";
import { formatNumber } from "../../../ui/locale.ts";

/** An entrant's name, with its tag if another entrant's looks alike. */
export function entrantName({ standings }: ChampionshipPage, player: string): string {
  const entrants = standings.map((row) => ({ id: row.player, name: row.name }));
  const entrant = entrants.find(({ id }) => id === player);
  return entrant ? nameText(entrant, entrants) : "";
}

export const pairName = (page: ChampionshipPage, { players }: ServedFixture): string =>
  players.map((player) => entrantName(page, player)).join(" – ");

/** Which of its pairing's games a fixture is, if there are several. */
function gameNumberText({ fixtures }: ChampionshipPage, fixture: ServedFixture): string | undefined {
  if (fixture.isDeciding) return msg("Deciding game");
  const games = fixtures.filter(({ pairing, isDeciding }) => pairing === fixture.pairing && !isDeciding);
  const number = games.findIndex(({ game }) => game === fixture.game) + 1;
  return games.length > 1 && number > 0 ? msg(str`Game ${number} of ${games.length}`) : undefined;
}

export const pointsText = (points: readonly number[]): string =>
  points.map((each) => formatNumber(each)).join(" – ");

function statusText({ status, result }: ServedFixture): string {
  if (!result) return status === "playing" ? msg("In progress") : msg("Not started");
  const points = pointsText(result.points);
  return status === "forfeited" ? msg(str`${points} by forfeit`) : points;
}

/** Where it is in the championship, and how it stands. */
export const fixtureFacts = (page: ChampionshipPage, fixture: ServedFixture): string[] =>
  [pairingPlace(page, fixture), gameNumberText(page, fixture) ?? [], statusText(fixture)].flat();
