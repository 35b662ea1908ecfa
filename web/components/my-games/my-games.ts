import { localized, msg } from "@lit/localize";
import { Task } from "@lit/task";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ChevronRight, CircleDashed, CloudOff } from "lucide";
import type { GameList } from "../../../engine/protocol/cards.ts";
import { me } from "../../data/me.ts";
import { playerPath } from "../../data/paths.ts";
import { pendingCommands } from "../../data/pending-commands.ts";
import { site } from "../../data/site.ts";
import { refreshStoredNames } from "../../data/stored-names.ts";
import type { GameKit } from "../../games/kit.ts";
import { button } from "../../ui/button.ts";
import { factLine } from "../../ui/facts.ts";
import { icon } from "../../ui/icon.ts";
import { empty } from "../../ui/list.ts";
import pageStyles from "../../ui/styles/page.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import { setTitle } from "../../ui/title.ts";
import { connectivityController } from "../connectivity-controller.ts";
import { kitOf } from "../lists/game-card-parts.ts";
import { errorMessage } from "../refusals.ts";
import { copiedRows, ownRows, type GameRow } from "./game-rows.ts";
import styles from "./my-games.css?inline";
import { pendingList } from "./pending-list.ts";

const SHOWN_AT_FIRST = 6;

/** This player's games. */
@customElement("own-games")
@localized()
export class OwnGames extends LitElement {
  static override styles = sheets(pageStyles, styles);

  @property({ attribute: false }) kits: readonly GameKit[] = [];
  @property({ type: Boolean, attribute: "whole-page" }) isWholePage = false;
  @state() private showAll = false;

  /** It is asked again whenever a game may have joined it. */
  readonly #history = new Task(this, {
    args: () => [me.games?.length, me.ended.length],
    task: ([unfinished]) =>
      unfinished === undefined ? undefined : site.get<GameList>("me/history", me.guest?.token),
  });

  constructor() {
    super();
    this.addController(me.changes.controller(this));
    this.addController(pendingCommands.changes.controller(this));
    void refreshStoredNames().then((hasChanged) => hasChanged && this.requestUpdate());
    this.addController(
      connectivityController(this, () =>
        site.connectivity.isLost ? this.requestUpdate() : void this.#history.run(),
      ),
    );
  }

  override updated(): void {
    if (this.isWholePage) setTitle(msg("My games"));
  }

  override render(): TemplateResult {
    const history = this.#history.value;
    const all = ownRows(history?.ok ? history.value.games : []);
    const { isLost } = site.connectivity;
    const opened = isLost ? copiedRows(all) : [];
    const cut = (rows: GameRow[]): GameRow[] =>
      this.showAll || this.isWholePage ? rows : rows.slice(0, SHOWN_AT_FIRST);
    const list = (rows: GameRow[]): TemplateResult =>
      html`<ul>
        ${cut(rows).map((row) => this.#row(row))}
      </ul>`;
    const others = this.isWholePage
      ? html`<h2>${msg("Opened on this device")}</h2>`
      : html`<h3>${msg("Opened on this device")}</h3>`;
    const player = me.account?.player.id;
    return html`<div class="stack ${this.isWholePage ? "page" : ""}">
      <div class="heading">
        ${this.isWholePage ? html`<h1>${msg("My games")}</h1>` : html`<h2>${msg("My games")}</h2>`}
        ${player ? html`<a class="button quiet" href=${playerPath(player)}>${msg("History and ratings")}${icon(ChevronRight)}</a>` : nothing}
      </div>
      ${pendingList(this.kits)} ${errorMessage(me.isBanned ? { code: "banned", message: "" } : undefined)}
      ${isLost ? html`<p class="offline soft" role="status">${icon(CloudOff)}${msg("You are offline. The computer, lessons, puzzles and the games that you have opened still work.")}</p>` : nothing}
      ${all.length === 0 ? empty(msg("None yet. The games that you play wait for you here.")) : list(all)}
      ${opened.length > 0 ? html`${others}${list(opened)}` : nothing}
      ${
        [all, opened].some((rows) => cut(rows).length < rows.length)
          ? button(msg("Show all"), () => (this.showAll = true), { classes: "more quiet" })
          : nothing
      }
    </div>`;
  }

  #row({ path, game, people, facts, action }: GameRow): TemplateResult | typeof nothing {
    const kit = kitOf(this.kits, game);
    if (!kit) return nothing;
    const person = ({ colour, name, score }: GameRow["people"][number]): TemplateResult =>
      html`<span>
        ${colour ? kit.emblem(colour) : icon(CircleDashed)}<bdi class="clipped">${name}</bdi>
        ${score === undefined ? nothing : html`<span class="soft">${score}</span>`}
      </span>`;
    return html`<li>
      <a class="button" href=${path}>
        <div>
          <p class="names">${people.map(person)}</p>
          <p class="soft">${factLine(kit.title(), ...facts)}</p>
        </div>
        ${action ? html`<span class="call">${action}</span>` : icon(ChevronRight)}
      </a>
    </li>`;
  }
}
