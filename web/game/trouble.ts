import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { CloudOff, TriangleAlert } from "lucide";
import { icon } from "../shell/icon.ts";
import type { GameView } from "../sources/source.ts";

/** What stands between this screen and its game just now. Its styles are in trouble.css. */
export function trouble(game: GameView): TemplateResult | typeof nothing {
  if (!game.trouble) return nothing;
  const reconnecting = game.pendingMove ? msg("Reconnecting… Your move will be sent.") : msg("Reconnecting…");
  return html`<p class="trouble toast" role="status">
    ${
      game.trouble === "reconnecting"
        ? html`${icon(CloudOff)}${reconnecting}`
        : html`${icon(TriangleAlert)}${msg("This browser cannot save. Keep this tab open until the game ends.")}`
    }
  </p>`;
}
