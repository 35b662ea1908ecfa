import { localized, msg } from "@lit/localize";
import { html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import { Hourglass } from "lucide";
import { memoize } from "../../../engine/memoize.ts";
import type { NoticeContent } from "../../components/page-frame/plain-page.ts";
import "../../components/page-frame/plain-page.ts";
import { pathOfGame, type GameRoute } from "../../data/paths.ts";
import type { GameKit } from "../../games/kit.ts";
import { allowsStudy, type GameView } from "../../table/game-view.ts";
import { recordOfView } from "../../table/records/game-record.ts";
import { SourceController } from "../../table/source-controller.ts";
import { guard } from "../../ui/guard.ts";
import type { Subject } from "./kept-record.ts";
import "./study-table.ts";

const stillPlayed = (): NoticeContent => [
  Hourglass,
  msg("This game is still being played"),
  msg("It can be studied as soon as it is over."),
];

const studyKitOf = memoize((kit: GameKit) => kit.studyKit());

/** The study of a game that has a log. */
function gameStudy(game: GameView, route: GameRoute): unknown {
  const { kit, match, secret, names } = game;
  const page = pathOfGame(route);
  if (match.steps.length === 0 || !allowsStudy(game))
    return html`<plain-page .notice=${stillPlayed} .back=${page}></plain-page>`;
  // Every guest of this browser has the same study.
  const [path = ""] = pathOfGame(route, "/study").split("?");
  const subject = (): Subject => ({ path, base: recordOfView(game), hasLog: true });
  return until(
    studyKitOf(kit).then(
      (studyKit) =>
        html`<study-table
          .kit=${kit}
          .studyKit=${studyKit}
          .subject=${guard([match.positionSeq, secret, names.join()], subject)}
          .game=${game}
          .gamePage=${page}
        ></study-table>`,
      () => html`<plain-page notice="unreadable"></plain-page>`,
    ),
  );
}

@customElement("game-study-page")
@localized()
export class GameStudyPage extends LitElement {
  @property({ attribute: false }) route!: GameRoute;

  readonly #controller = new SourceController(this);

  override render(): unknown {
    const { game, state } = this.#controller;
    return game ? gameStudy(game, this.route) : html`<plain-page .notice=${state.kind}></plain-page>`;
  }
}
