import { msg } from "@lit/localize";
import { html } from "lit";
import { until } from "lit/directives/until.js";
import { Hourglass } from "lucide";
import { memoize } from "../../engine/memoize.ts";
import { allowsStudy } from "../game/study-ways.ts";
import type { Kit } from "../kit.ts";
import { recordOfView } from "../share/game-record.ts";
import { guard } from "../shell/guard.ts";
import type { NoticeWords } from "../shell/plain-page.ts";
import { pathOfGame, type GameRoute } from "../shell/routes.ts";
import type { GameView } from "../sources/source.ts";
import type { Subject } from "./kept-record.ts";
import "./study-table.ts";

const stillPlayed = (): NoticeWords => [
  Hourglass,
  msg("This game is still being played"),
  msg("It can be studied as soon as it is over."),
];

const studyKitOf = memoize((kit: Kit) => kit.studyKit());

/** The study of a game that has a log. */
export function gameStudy(game: GameView, route: GameRoute): unknown {
  const { kit, match, secret, names } = game;
  const page = pathOfGame(route);
  if (!allowsStudy(game)) return html`<plain-page .notice=${stillPlayed} .back=${page}></plain-page>`;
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
