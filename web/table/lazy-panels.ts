// The parts of a game's table that are loaded on request. They need the record format, and so every game's rules.
import { msg } from "@lit/localize";
import { nothing } from "lit";
import { until } from "lit/directives/until.js";
import { explain } from "../components/refusals.ts";
import { UNREACHABLE } from "../data/api/site-api.ts";
import { questionDialog } from "../ui/dialog.ts";
import { guard } from "../ui/guard.ts";
import type { GameView } from "./game-view.ts";
import type { Replay } from "./replay/replay.ts";

export const fairDraws = (game: GameView): unknown =>
  guard([game.match.positionSeq, game.secret], () =>
    game.secret
      ? until(
          import("./share/fair-draws.ts").then(
            ({ fairDrawsOf }) => fairDrawsOf(game),
            () => nothing,
          ),
        )
      : nothing,
  );

/** It shows the moment at which it was opened, and is updated only when a finished game's secret arrives. */
export const shareDialog = (game: GameView, replay: Replay, closed: () => void): unknown =>
  guard([game.secret], () =>
    until(
      import("./share/share-dialog.ts").then(
        ({ shareGame }) => shareGame(game, replay, closed),
        () => questionDialog({ heading: msg("Share"), text: explain(UNREACHABLE), answers: [] }, closed),
      ),
    ),
  );
