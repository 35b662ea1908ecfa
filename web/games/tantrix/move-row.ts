// A move in a line of text, with its tiles drawn small.
import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { CENTRE } from "../../../engine/hex.ts";
import { moveIn } from "../../../engine/match/evolve.ts";
import type { PlayedMove } from "../../../engine/match/timeline.ts";
import { isForcedMove } from "../../../engine/tantrix/moves.ts";
import type { TantrixPosition } from "../../../engine/tantrix/position.ts";
import { tantrix } from "../../../engine/tantrix/rules.ts";
import type { TurnedTile } from "../../../engine/tantrix/tiles.ts";
import "./art/tantrix-picture.ts";

export const inlineTile = ({ tile, rotation }: TurnedTile): TemplateResult =>
  html`<tantrix-picture
    inline
    role="img"
    aria-label=${msg(str`tile ${tile}`)}
    .picture=${{ board: [{ tile, rotation, ...CENTRE }], margin: 0 }}
  ></tantrix-picture>`;

export function describeMove({ event, before }: PlayedMove<TantrixPosition>): TemplateResult {
  const move = moveIn(tantrix, event);
  const kind = isForcedMove(before, move) ? msg("Forced") : msg("Free");
  const drawn = event.chance === undefined ? undefined : inlineTile({ tile: event.chance, rotation: 0 });
  return html`${inlineTile(move)}${kind}${drawn && html`<span class="soft">· ${msg("draws")}</span>${drawn}`}<span
      class="notation clipped"
      >${event.move}</span
    >`;
}
