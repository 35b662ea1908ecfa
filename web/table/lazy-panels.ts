// The ways from a game's table into all that is loaded only on request: its study, events, proof and sharing.
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import { GitBranch, Share2 } from "lucide";
import { explain, errorMessage } from "../components/refusals.ts";
import { UNREACHABLE } from "../data/api/site-api.ts";
import { allowsStudy, type GameView } from "./game-view.ts";
import type { Replay } from "./replay/replay.ts";
import { questionDialog } from "../ui/dialog.ts";
import { guard } from "../ui/guard.ts";
import { icon } from "../ui/icon.ts";

/** What shows once a module has loaded. From then on it is shown at once, so that nothing is built twice. */
function onDemand<Module>(
  load: () => Promise<Module>,
): (show: (module: Module) => unknown, failed: unknown) => unknown {
  let loaded: Module | undefined;
  return (show, failed) =>
    until(
      loaded
        ? show(loaded)
        : load().then(
            (module) => show((loaded = module)),
            () => failed,
          ),
    );
}

const withEvents = onDemand(() => import("./moves/event-list.ts"));
const withProof = onDemand(() => import("./share/fair-draws.ts"));
const withSharing = onDemand(() => import("./share/share-dialog.ts"));

export const eventsTab = (game: GameView, at: number, go: (move: number) => void): unknown =>
  withEvents(
    (module) => module.eventList(game, at, go),
    html`<div class="list">${errorMessage(UNREACHABLE)}</div>`,
  );

export const fairDraws = (game: GameView): unknown =>
  guard(
    [game.match.positionSeq, game.secret],
    () => game.secret && withProof((module) => module.fairDrawsOf(game), nothing),
  );

export const shareDialog = (game: GameView, replay: Replay, closed: () => void): unknown =>
  withSharing(
    (module) => module.shareGame(game, replay, allowsStudy(game), closed),
    questionDialog({ heading: msg("Share"), text: explain(UNREACHABLE), answers: [] }, closed),
  );

type Look = "square" | "labelled";

const classesFor = (look: Look): string => `button quiet ${look === "square" ? "square" : "minor"}`;

const words = (text: string, look: Look): TemplateResult =>
  html`<span class=${look === "square" ? "unseen" : ""}>${text}</span>`;

export const studyLink = (game: GameView, path: string, look: Look): unknown =>
  allowsStudy(game)
    ? html`<a class=${classesFor(look)} href=${path} title=${msg("Try other moves, and review the game")}
        >${icon(GitBranch)}${words(msg("Study"), look)}</a
      >`
    : nothing;

export const shareButton = (press: () => void, look: Look): TemplateResult =>
  html`<button class=${classesFor(look)} title=${msg("Share")} @click=${press}>
    ${icon(Share2)}${words(msg("Share"), look)}
  </button>`;
