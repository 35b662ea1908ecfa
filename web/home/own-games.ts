import { localized, msg } from "@lit/localize";
import { Task } from "@lit/task";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ChevronRight, CircleDashed, CloudOff } from "lucide";
import type { GameList } from "../../engine/protocol/cards.ts";
import type { Kit } from "../kit.ts";
import { followReach } from "../offline/reach-controller.ts";
import { kitOf } from "../shell/cards.ts";
import { factLine } from "../shell/facts.ts";
import { icon } from "../shell/icon.ts";
import { empty } from "../shell/loading.ts";
import { problem } from "../shell/refusals.ts";
import { playerPath } from "../shell/routes.ts";
import { setTitle } from "../shell/title.ts";
import { me } from "../sources/me.ts";
import { site } from "../sources/site.ts";
import room from "../styles/room.css?inline";
import { sheets } from "../styles/sheets.ts";
import styles from "./own-games.css?inline";
import { openedLines, ownLines, type Line } from "./own-lines.ts";

const SHOWN_AT_FIRST = 6;

/** This player's games. */
@customElement("own-games")
@localized()
export class OwnGames extends LitElement {
  static override styles = sheets(room, styles);

  @property({ attribute: false }) kits: readonly Kit[] = [];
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
    this.addController(me.followedBy(this));
    this.addController(
      followReach(this, () => (site.reach.isLost ? this.requestUpdate() : void this.#history.run())),
    );
  }

  override updated(): void {
    if (this.isWholePage) setTitle(msg("My games"));
  }

  override render(): TemplateResult {
    const history = this.#history.value;
    const all = ownLines(history?.ok ? history.value.games : []);
    const { isLost } = site.reach;
    const opened = isLost ? openedLines(all) : [];
    const cut = (lines: Line[]): Line[] =>
      this.showAll || this.isWholePage ? lines : lines.slice(0, SHOWN_AT_FIRST);
    const list = (lines: Line[]): TemplateResult =>
      html`<ul>
        ${cut(lines).map((line) => this.#row(line))}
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
      ${problem(me.isBanned ? { code: "banned", message: "" } : undefined)}
      ${isLost ? html`<p class="offline soft" role="status">${icon(CloudOff)}${msg("You are offline. The computer, lessons, puzzles and the games that you have opened still work.")}</p>` : nothing}
      ${all.length === 0 ? empty(msg("None yet. The games that you play wait for you here.")) : list(all)}
      ${opened.length > 0 ? html`${others}${list(opened)}` : nothing}
      ${
        [all, opened].some((lines) => cut(lines).length < lines.length)
          ? html`<button class="more button quiet" @click=${() => (this.showAll = true)}>
              ${msg("Show all")}
            </button>`
          : nothing
      }
    </div>`;
  }

  #row({ path, game, people, facts, call }: Line): TemplateResult | typeof nothing {
    const kit = kitOf(this.kits, game);
    if (!kit) return nothing;
    const person = ({ colour, name, score }: Line["people"][number]): TemplateResult =>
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
        ${call ? html`<span class="call">${call}</span>` : icon(ChevronRight)}
      </a>
    </li>`;
  }
}
