// The part of the puzzles page that leads to the daily puzzle and to each game's tactics.
import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import { itemAt } from "../../../engine/lists.ts";
import { exerciseOf, type Tactic } from "../../../engine/tactics/tactic.ts";
import "../../components/lists/small-board.ts";
import "../../components/tactics/daily-card.ts";
import { tacticsCard } from "../../components/tactics/tactics-card.ts";
import { tacticsPath } from "../../data/paths.ts";
import { solvedTactics } from "../../data/storage/tactics.ts";
import type { GameKit } from "../../games/kit.ts";

/** Without `tactics`, it is the card that is shown while they load. */
function gameCard(kit: GameKit, tactics?: readonly Tactic[]): TemplateResult {
  const { game } = kit.rules;
  const solvedIds = solvedTactics(game);
  const solved = tactics?.filter(({ id }) => solvedIds.has(id)).length;
  return tacticsCard({
    href: tacticsPath(game),
    picture: html`<small-board
      .kit=${kit}
      .position=${() => tactics && exerciseOf(kit.rules, itemAt(tactics, 0)).position}
      version=${tactics?.length ?? 0}
    ></small-board>`,
    title: kit.title(),
    details: [tactics ? msg(str`${solved} of ${tactics.length} solved`) : msg("Tactics")],
  });
}

function loadedCard(kit: GameKit): unknown {
  const loaded = kit.tactics?.().catch(() => undefined);
  return (
    loaded &&
    until(
      loaded.then((tactics) => gameCard(kit, tactics)),
      gameCard(kit),
    )
  );
}

export const tacticsSection = (kits: readonly GameKit[]): TemplateResult =>
  html`<section class="stack" aria-labelledby="tactics">
    <div>
      <h2 id="tactics">${msg("Tactics")}</h2>
      <p class="soft">${msg("Positions from the computer's own games, each with one clearly best turn.")}</p>
    </div>
    <div class="tactics-cards"><daily-card .kits=${kits}></daily-card>${kits.map(loadedCard)}</div>
  </section>`;
