import { msg } from "@lit/localize";
import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { ChevronRight, CircleDashed, CloudOff } from "lucide";
import type { GameList } from "../../../engine/protocol/cards.ts";
import { me } from "../../data/me.ts";
import { gamePath, playerPath } from "../../data/paths.ts";
import { pendingCommands } from "../../data/pending-commands.ts";
import type { PendingCommand } from "../../data/storage/unsent-commands.ts";
import { site } from "../../data/site.ts";
import { summaries } from "../../data/storage/game-summaries.ts";
import { findGuest } from "../../data/storage/guests.ts";
import { refreshStoredNames } from "../../data/stored-names.ts";
import type { GameKit } from "../../games/kit.ts";
import { button, linkButton } from "../../ui/button.ts";
import { factLine } from "../../ui/facts.ts";
import { icon } from "../../ui/icon.ts";
import { empty, listRow, rowList } from "../../ui/list.ts";
import { listOf } from "../../ui/locale.ts";
import { whileConnected } from "../../ui/while-connected.ts";
import { kitOf } from "../lists/game-card-parts.ts";
import { PageElement, pageSheets } from "../page-frame/page-element.ts";
import { callOffButton, describePending } from "../pending-text.ts";
import { personName } from "../players/bot-names.ts";
import { errorMessage } from "../refusals.ts";
import { copiedRows, ownRows, type GameRow } from "./game-rows.ts";
import styles from "./my-games.css?inline";

const SHOWN_AT_FIRST = 6;

function pendingRow(kits: readonly GameKit[], { game, player, command }: PendingCommand): TemplateResult {
  const path = gamePath(game, findGuest(({ id }) => id === player)?.slot);
  const summary = summaries.get(path);
  const names = summary?.names.filter((_, seat) => seat !== summary.seat).map(personName) ?? [];
  const title = kitOf(kits, summary?.game ?? "")?.title() ?? "";
  return listRow(
    html`<b>${describePending(command)}</b>`,
    factLine(...[title, listOf(names)].filter(Boolean)),
    [callOffButton(command), linkButton(msg("Open", { id: "open-a-game", desc: "Opens a game" }), path)],
  );
}

/** The moves and other commands that have not reached the site yet. */
const pendingList = (kits: readonly GameKit[]): TemplateResult =>
  rowList(
    pendingCommands.waiting.filter(({ command }) => command.after !== undefined),
    ({ command }) => command.id,
    (pending) => pendingRow(kits, pending),
  );

/** This player's games. */
@customElement("my-games")
export class MyGamesList extends PageElement {
  static override styles = pageSheets(styles);

  @state() private showAll = false;

  /** It is asked again whenever a game may have joined it. */
  readonly #history = new Task(this, {
    args: () => [me.games?.length, me.ended.length],
    task: ([unfinished]) =>
      unfinished === undefined ? undefined : site.get<GameList>("me/history", me.guest?.token),
  });

  constructor() {
    super();
    this.addController(pendingCommands.changes.controller(this));
    void refreshStoredNames().then((hasChanged) => hasChanged && this.requestUpdate());
    const changed = (): unknown => (site.connectivity.isLost ? this.requestUpdate() : this.#history.run());
    this.addController(whileConnected((signal) => site.connectivity.watch(changed, signal)));
  }

  protected readonly heading = (): string => msg("My games");

  protected content(): unknown {
    const history = this.#history.value;
    const all = ownRows(history?.ok ? history.value.games : []);
    const { isLost } = site.connectivity;
    const opened = isLost ? copiedRows(all) : [];
    const cut = (rows: GameRow[]): GameRow[] =>
      this.isSection && !this.showAll ? rows.slice(0, SHOWN_AT_FIRST) : rows;
    const list = (rows: GameRow[]): TemplateResult =>
      html`<ul>
        ${cut(rows).map((row) => this.#row(row))}
      </ul>`;
    const others = this.isSection
      ? html`<h3>${msg("Opened on this device")}</h3>`
      : html`<h2>${msg("Opened on this device")}</h2>`;
    const player = me.account?.player.id;
    const isCut = [all, opened].some((rows) => cut(rows).length < rows.length);
    return html`${this.headingRow(player && html`<a class="button quiet" href=${playerPath(player)}>${msg("History and ratings")}${icon(ChevronRight)}</a>`)}
    ${pendingList(this.kits)} ${errorMessage(me.isBanned ? { code: "banned", message: "" } : undefined)}
    ${isLost ? html`<p class="offline soft" role="status">${icon(CloudOff)}${msg("You are offline. The computer, lessons, puzzles and the games that you have opened still work.")}</p>` : nothing}
    ${all.length === 0 ? empty(msg("None yet. The games that you play wait for you here.")) : list(all)}
    ${opened.length > 0 ? html`${others}${list(opened)}` : nothing}
    ${isCut ? button(msg("Show all"), () => (this.showAll = true), { classes: "more quiet" }) : nothing}`;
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
