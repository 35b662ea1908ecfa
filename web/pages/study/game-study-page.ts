import { localized, msg } from "@lit/localize";
import { html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import { Hourglass } from "lucide";
import { parseRecord } from "../../../engine/record/parse.ts";
import type { NoticeContent } from "../../components/page-frame/plain-page.ts";
import "../../components/page-frame/plain-page.ts";
import { pathOfGame, type GameRoute } from "../../data/paths.ts";
import { studies } from "../../data/storage/studies.ts";
import { allowsStudy } from "../../table/game-view.ts";
import { recordOfView } from "../../table/records/game-record.ts";
import { SourceController } from "../../table/source-controller.ts";
import { guard } from "../../ui/guard.ts";
import { studyTable, UNREADABLE } from "./study-table.ts";

const stillPlayed = (): NoticeContent => [
  Hourglass,
  msg("This game is still being played"),
  msg("It can be studied as soon as it is over."),
];

/** The study of an online, device or sample game. */
@customElement("game-study-page")
@localized()
export class GameStudyPage extends LitElement {
  @property({ attribute: false }) route!: GameRoute;

  readonly #controller = new SourceController(this);

  override render(): unknown {
    const { game, state } = this.#controller;
    return guard([state.kind, game?.match.seq, game?.secret, game?.names.join()], () =>
      until(this.#page().catch(() => UNREADABLE)),
    );
  }

  async #page(): Promise<unknown> {
    const { game, state } = this.#controller;
    const gamePage = pathOfGame(this.route);
    // Without the query, so that all players of this browser have the same study.
    const [path = ""] = pathOfGame(this.route, "/study").split("?");
    if (game && game.match.steps.length > 0 && allowsStudy(game))
      return studyTable({ kind: "game", path, record: recordOfView(game) }, game, gamePage);
    // A saved study holds the whole game, so it opens even if that is deleted or cannot be reached.
    const text = state.kind === "loading" ? undefined : studies.get(path)?.text;
    const saved = text === undefined ? undefined : parseRecord(text);
    if (saved?.ok) return studyTable({ kind: "saved", path, record: saved.value });
    return html`<plain-page
      .notice=${game ? stillPlayed : state.kind}
      .back=${game && gamePage}
    ></plain-page>`;
  }
}
