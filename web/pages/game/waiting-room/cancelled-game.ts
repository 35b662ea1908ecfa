import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { seatOf } from "../../../../engine/match/state.ts";
import { pathOf } from "../../../data/paths.ts";
import { describeCalledOffFixture } from "../../../table/game-text.ts";
import type { GameView } from "../../../table/game-view.ts";
import { linkButton } from "../../../ui/button.ts";
import { linksAfterFixture } from "../fixture-links.ts";

function whoCancelled({ match, names, social }: GameView): string | undefined {
  const player = match.cancelled?.player;
  const name = names[match.created.reserved?.indexOf(player ?? "") ?? seatOf(match, player) ?? -1];
  if (!name) return undefined;
  if (player === social?.me?.id) return msg("You called it off.");
  return seatOf(match, player) === undefined
    ? msg(str`${name} declined the challenge.`)
    : msg(str`${name} called it off.`);
}

/** A game that was cancelled before its start. Its styles are in waiting-room.css. */
export function cancelledGame(id: string, game: GameView): TemplateResult {
  const { championship } = game.match.created;
  return html`<section class="card stack">
    <div>
      <h1>${msg("This game was cancelled")}</h1>
      <p class="soft">${championship ? describeCalledOffFixture() : whoCancelled(game)}</p>
    </div>
    <div class="onward stack">
      ${championship ? linksAfterFixture(id, game, championship) : linkButton(msg("Go to the lobby"), pathOf("lobby"), { classes: "primary" })}
    </div>
  </section>`;
}
