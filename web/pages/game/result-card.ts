import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { join } from "lit/directives/join.js";
import { ChartSpline, ChevronsUp, Play, RotateCcw, Trophy, X } from "lucide";
import { LEVELS, type Level } from "../../../engine/bots/levels.ts";
import { itemAt } from "../../../engine/lists.ts";
import { isSolo, levelAt } from "../../../engine/match/bot-seats.ts";
import { isRematchAgreed } from "../../../engine/match/offers.ts";
import { penaltiesOf, placesOf, tournamentPointsOf, winnersOf } from "../../../engine/match/outcome.ts";
import { departureOf, isVoid } from "../../../engine/match/state.ts";
import { playerLink } from "../../components/players/player-name.ts";
import { explainProvisional, ratingText } from "../../components/players/ratings.ts";
import { me } from "../../data/me.ts";
import { championshipPath, gamePath, pathOf } from "../../data/paths.ts";
import { changeSettings, settings } from "../../data/storage/settings.ts";
import { isYou } from "../../table/game-text.ts";
import type { GameView } from "../../table/game-view.ts";
import { outcome, reasonForEnd } from "../../table/result-text.ts";
import { iconButton, linkButton } from "../../ui/button.ts";
import { dayOf } from "../../ui/dates.ts";
import { icon } from "../../ui/icon.ts";
import { formatNumber, listOf } from "../../ui/locale.ts";
import { fairDraws } from "../../table/lazy-panels.ts";
import type { Ask } from "./offers.ts";

export interface ResultActions {
  readonly replay: () => void;
  readonly playAgain: () => void;
  readonly playLevel: (level: Level) => void;
  readonly ask: Ask;
  readonly reviewPath: string;
  readonly busy: boolean;
}

/** What the game has brought a seat besides its score. */
function gains({ match, social }: GameView, seat: number): TemplateResult | typeof nothing {
  const { clock, championship } = match.created;
  const rating = social?.ratings?.[seat];
  const points = clock?.kind === "tournament" || championship ? tournamentPointsOf(match)?.[seat] : undefined;
  const penalty = departureOf(match, 0) || departureOf(match, 1) ? 0 : itemAt(penaltiesOf(match), seat);
  const parts = [
    points !== undefined &&
      (points === 1 ? msg("1 tournament point") : msg(str`${formatNumber(points)} tournament points`)),
    penalty > 0 && msg(str`${penalty} lost to overtime`),
    rating?.change !== undefined &&
      msg(
        html`Rating ${ratingText(rating)} <b>${formatNumber(rating.change, { signDisplay: "always" })}</b>`,
      ),
  ].filter(Boolean);
  return parts.length > 0 ? html`<span class="gain soft">${join(parts, " · ")}</span>` : nothing;
}

function row(game: GameView, seat: number): TemplateResult {
  const { kit, match, names } = game;
  const { position } = itemAt(match.steps, -1);
  const people = match.seats.map(({ player }, each) => ({ id: player, name: itemAt(names, each) }));
  const left = departureOf(match, seat);
  const how = left && { resigned: msg("Resigned"), "timed-out": msg("Out of time") }[left];
  return html`<li>
    ${kit.emblem(itemAt(match.seats, seat).colour)}
    ${game.social && !levelAt(match.created, seat) ? playerLink(itemAt(people, seat), people) : html`<span class="clipped"><bdi>${names[seat]}</bdi></span>`}
    <span class="how soft">${how ?? kit.explainScore(position, seat)}</span>
    <b class="points">${kit.rules.scores(position)[seat]}</b>${gains(game, seat)}
  </li>`;
}

const button = (label: string, press: () => void, disabled = false): TemplateResult =>
  html`<button class="button primary" ?disabled=${disabled} @click=${press}>
    ${icon(RotateCcw)}${label}
  </button>`;

/** The way on to the next game, if this screen has one. */
function onwards(game: GameView, { playAgain, ask, busy }: ResultActions): TemplateResult | undefined {
  const { match, seat } = game;
  const { championship } = match.created;
  const offer = match.offers.rematch;
  if (game.onDevice) return button(msg("Play again"), playAgain, busy);
  if (championship) {
    return linkButton(msg("Championship"), championshipPath(championship), {
      icon: Trophy,
      classes: "primary",
    });
  }
  if (match.rematch)
    return linkButton(msg("Go to the rematch"), gamePath(match.rematch), { classes: "primary" });
  if (seat === undefined) return undefined;
  if (!offer && match.created.listed && isVoid(match))
    return linkButton(msg("Go to the lobby"), pathOf("lobby"), { classes: "primary" });
  if (!offer) return button(msg("Rematch"), () => ask({ type: "offer", offer: "rematch" }));
  if (isRematchAgreed(match)) return button(msg("Setting up…"), playAgain, true);
  const decline = (): void => ask({ type: "decline", offer: "rematch" });
  return offer.agreed.includes(seat)
    ? html`<button class="button" @click=${decline}>${msg("Withdraw")}</button>`
    : html`${button(msg("Accept"), () => ask({ type: "accept", offer: "rematch" }))}
        <button class="button" @click=${decline}>${msg("Decline")}</button>`;
}

function rematchNews({ match, seat, names, social }: GameView): string | undefined {
  const { offers, declined, rematch } = match;
  if (seat === undefined || rematch) return undefined;
  if (offers.rematch?.agreed.includes(seat)) {
    const { agreed } = offers.rematch;
    const away = names.filter(
      (_, each) =>
        !agreed.includes(each) &&
        !levelAt(match.created, each) &&
        social?.present?.seats.includes(each) === false,
    );
    return away.length > 0
      ? msg(str`Not here just now: ${listOf(away)}. Your offer stands.`)
      : msg("Waiting for an answer to the rematch…");
  }
  if (offers.rematch) return msg(str`${itemAt(names, offers.rematch.seat)} offers a rematch.`);
  const isRefused = declined?.offer === "rematch" && declined.seat !== seat;
  return isRefused ? msg(str`${itemAt(names, declined.seat)} says no to a rematch.`) : undefined;
}

/** For someone who has beaten the computer single-handed. */
function nextLevel(game: GameView, { playLevel, busy }: ResultActions): TemplateResult | typeof nothing {
  const { created } = game.match;
  const [winner, sharer] = winnersOf(game.match) ?? [];
  const level = LEVELS.find((each) => created.bots?.every((bot) => (bot ?? 0) < each));
  if (!level || !isYou(game, winner) || sharer !== undefined || !isSolo(created)) return nothing;
  return html`<button class="button" ?disabled=${busy} @click=${() => playLevel(level)}>
    ${icon(ChevronsUp)}${msg(str`Try level ${level}`)}
  </button>`;
}

function recoveryOffer({ seat, social, match }: GameView): TemplateResult | typeof nothing {
  const isOwn = seat !== undefined && !isVoid(match) && social?.me?.id === me.account?.player.id;
  if (!isOwn || me.account?.hasRecoveryLink !== false || !settings().offerRecovery) return nothing;
  return html`<p class="keep soft">
    <span
      >${msg(html`Your games are tied to this browser. <a class="in-text" href=${pathOf("account")}>Get a recovery link</a> to keep them.`)}</span
    >
    ${iconButton({ icon: X, label: msg("Do not offer this again"), press: () => changeSettings({ offerRecovery: false }) })}
  </p>`;
}

/** Who won a finished game, when and why. Its styles are in result-card.css. */
export function resultCard(game: GameView, actions: ResultActions): TemplateResult {
  const { match } = game;
  const next = onwards(game, actions);
  const seats = placesOf(match)?.flat() ?? [];
  const hasProvisional = game.social?.ratings?.some(
    (rating) => rating?.change !== undefined && rating.provisional,
  );
  return html`<section class="result stack" aria-label=${msg("Result")}>
    <div>
      <h2>${outcome(game)}</h2>
      <p class="soft">${reasonForEnd(game)}</p>
      <p class="soft">${dayOf(match.positionAt)}</p>
      <p class="news" role="status">${rematchNews(game)}</p>
    </div>
    <ol ?hidden=${seats.length === 0}>
      ${seats.map((seat) => row(game, seat))}
    </ol>
    ${hasProvisional ? html`<p class="soft">${explainProvisional()}</p>` : nothing}
    <footer>
      ${next}
      <button
        class="button ${next ? "" : "primary"}"
        ?hidden=${match.steps.length < 3 && isVoid(match)}
        @click=${actions.replay}
      >
        ${icon(Play)}${next ? msg("Replay") : msg("Play from the start")}
      </button>
      <a class="button" ?hidden=${isVoid(match)} href=${actions.reviewPath}
        >${icon(ChartSpline)}${msg("Review the game")}</a
      >
      ${nextLevel(game, actions)}
    </footer>
    ${fairDraws(game)} ${recoveryOffer(game)}
  </section>`;
}
