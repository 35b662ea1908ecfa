// What a rank needs, in words.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { RANKING, type MissingForRank } from "../../../engine/protocol/players.ts";

const { games: GAMES, opponents: OPPONENTS, inactiveDays: DAYS } = RANKING;

const explainQualifying = (): string =>
  msg(
    str`A rated game qualifies once each opponent in it has played ${OPPONENTS} different people in rated games. Games against the computer never do.`,
  );

/** For the leaderboards' page. */
export const rankingRules = (): TemplateResult =>
  html`<p class="soft">
    ${msg(str`A rank needs ${GAMES} qualifying games against ${OPPONENTS} different people, and its rating rests on such games alone.`)}
    ${explainQualifying()} ${msg(str`Players leave the leaderboard after ${DAYS} days without a game.`)}
  </p>`;

const meter = (label: string, missing: number, needed: number): TemplateResult =>
  html`<label>
    <span>${label}</span>
    <b class="number">${msg(str`${needed - missing} of ${needed}`)}</b>
    <progress value=${needed - missing} max=${needed}></progress>
  </label>`;

/** For a profile. Its styles are in profile-page.css. */
export function missingForRank({
  games,
  opponents,
  inactive,
}: MissingForRank): TemplateResult | typeof nothing {
  if (games > 0 || opponents > 0) {
    return html`<div class="to-rank stack">
      <h4>${msg("On the way to a rank")}</h4>
      ${meter(msg("Qualifying games"), games, GAMES)}
      ${meter(msg("Different opponents in them"), opponents, OPPONENTS)}
      <p class="soft">${explainQualifying()}</p>
    </div>`;
  }
  if (!inactive) return nothing;
  return html`<p class="soft">
    ${msg(str`Off the leaderboard, after ${DAYS} days without a qualifying game. The next one restores the rank.`)}
  </p>`;
}
