import { localized, msg, str } from "@lit/localize";
import { Task } from "@lit/task";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { ref } from "lit/directives/ref.js";
import { Download, ImageDown, X } from "lucide";
import { statusOf } from "../../../engine/match/state.ts";
import type { PlayedMove } from "../../../engine/match/timeline.ts";
import { printRecord } from "../../../engine/record/print.ts";
import { tagValue, type GameRecord } from "../../../engine/record/record.ts";
import type { Position } from "../../../engine/rules.ts";
import { errorText } from "../../components/refusals.ts";
import { siteName } from "../../data/club.ts";
import { pathOf } from "../../data/paths.ts";
import type { GameKit } from "../../games/kit.ts";
import { button, iconButton } from "../../ui/button.ts";
import { openSoon } from "../../ui/dialog.ts";
import { linkField } from "../../ui/fields.ts";
import { fire } from "../../ui/fire.ts";
import { guard } from "../../ui/guard.ts";
import fields from "../../ui/styles/fields.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import type { GameView } from "../game-view.ts";
import { recordOfView } from "../records/game-record.ts";
import type { Replay } from "../replay/replay.ts";
import { download, downloadRecord } from "./download.ts";
import { embedCode, linkTo, type Place } from "./links.ts";
import { pngOf } from "./paint.ts";
import playerStyles from "./players.css?inline";
import { players } from "./players.ts";
import styles from "./share-dialog.css?inline";

/** Chat programs and mail readers begin to cut links at about this length. */
const LONG_LINK = 4000;

const PNG_SCALE = 2;

interface Shared {
  readonly kit: GameKit;
  readonly record: GameRecord;
  /** Why the record is not given out, if it is not. */
  readonly withheld?: string;
  /** The page that shows all of it to anyone, if there is one. Otherwise the link has to hold the record. */
  readonly page: string | undefined;
  readonly place: Place;
  readonly isAtEnd: boolean;
  readonly position: Position;
  readonly recent: readonly PlayedMove[];
}

/** A link, a record, a picture and the code for another site. Fires `dismiss`. */
@customElement("share-dialog")
@localized()
export class ShareDialog extends LitElement {
  static override styles = sheets(fields, playerStyles, styles);

  @property({ attribute: false }) shared!: Shared;
  @state() private opensHere: boolean | undefined;
  @state() private isPainting = false;
  @state() private hasFailed = false;
  @query("dialog") private dialog!: HTMLDialogElement;
  @query(".figure") private figure!: HTMLElement;

  readonly #link = new Task(this, {
    args: () => [this.shared, this.#place?.move],
    task: () =>
      linkTo(
        this.shared.page ?? location.origin + pathOf("study"),
        this.#place,
        this.shared.page ? undefined : this.shared.record,
      ),
  });

  override render(): TemplateResult {
    const { record, page, place, withheld } = this.shared;
    const link = this.#link.value ?? "";
    const toggle = ({ target }: Event): void => void (this.opensHere = (target as HTMLInputElement).checked);
    const text = withheld ? "" : printRecord(record);
    const isOnSite = page !== undefined && new URL(page).pathname.startsWith("/game/");
    return html`<dialog
        class="card"
        aria-labelledby="title"
        ${ref(openSoon)}
        @close=${() => fire(this, "dismiss")}
      >
        <div class="stack">
          <header>
            <h2 id="title">${msg("Share")}</h2>
            ${iconButton({ icon: X, label: msg("Close"), press: () => this.dialog.close() })}
          </header>
          <div>
            ${linkField(page ? msg("Link") : msg("A link that holds the moves and comments"), link)}
            <label class="check">
              <input type="checkbox" .checked=${this.#place !== undefined} @change=${toggle} />
              ${place.move === 0 ? msg("Open at the start") : msg(str`Open after move ${place.move}`)}
            </label>
            ${link.length > LONG_LINK ? html`<p class="soft">${msg("This link is long, and some programs would cut it. The record is safer.")}</p>` : nothing}
          </div>
          <div>
            <p class="label">
              ${msg("Record")} <span class="soft">${withheld ?? msg("the game as a text file")}</span>
            </p>
            <div class="pair" ?hidden=${withheld !== undefined}>
              ${button(msg("Download"), () => downloadRecord(text, this.#words), { icon: Download })}
              <copy-button look="plain" .label=${msg("Copy record")} .link=${text}></copy-button>
            </div>
          </div>
          <div>
            <p class="label">
              ${msg("For other pages")}
              <span class="soft">${msg("a picture, or the replay")}</span>
            </p>
            <div class="pair">
              ${button(msg("Save PNG"), this.#savePicture, { icon: ImageDown, disabled: this.isPainting })}
              <copy-button
                look="plain"
                .label=${msg("Copy HTML")}
                .link=${embedCode(isOnSite ? new URL(page) : text, this.#place)}
              ></copy-button>
            </div>
          </div>
          ${this.hasFailed ? errorText(msg("This browser could not make the picture.")) : nothing}
        </div>
      </dialog>
      ${this.isPainting ? this.#figure() : nothing}`;
  }

  get #place(): Place | undefined {
    return (this.opensHere ?? !this.shared.isAtEnd) ? this.shared.place : undefined;
  }

  get #words(): string[] {
    const { record } = this.shared;
    return [record.rules.game, tagValue(record, "Date") ?? "", ...record.seats.map(({ name }) => name)];
  }

  /** Laid out where nobody sees it, to be painted. */
  #figure(): TemplateResult {
    const { kit, record, position, recent, place } = this.shared;
    const when = place.move === 0 ? msg("The start") : msg(str`After move ${place.move}`);
    return html`<div class="figure" aria-hidden="true">
      <div class="picture">${kit.picture(position, { recent })}</div>
      ${players(kit, record.seats, position)}
      <p class="soft">${[kit.title(), when, siteName()].join(" · ")}</p>
    </div>`;
  }

  async #savePicture(): Promise<void> {
    this.isPainting = true;
    await this.updateComplete;
    const png = await pngOf(this.figure, PNG_SCALE).catch(() => undefined);
    if (png) download(png, [...this.#words, String(this.shared.place.move)], "png");
    this.hasFailed = !png;
    this.isPainting = false;
  }
}

/** It keeps to the moment at which it was opened, or to the arrival of a finished game's secret. */
export const dialogFor = (
  shared: () => Shared,
  secret: string | undefined,
  closed: () => void,
): TemplateResult =>
  html`<share-dialog .shared=${guard([secret], shared)} @dismiss=${closed}></share-dialog>`;

export function shareGame(
  game: GameView,
  { at, position, recent, isPresent }: Replay,
  isOpen: boolean,
  closed: () => void,
): TemplateResult {
  const isWaiting = game.social && statusOf(game.match) === "over" && !game.secret;
  const withheld = isWaiting ? msg("Loading…") : isOpen ? undefined : msg("once the game is over");
  return dialogFor(
    () => ({
      kit: game.kit,
      record: recordOfView(game),
      withheld,
      page: game.link,
      place: { move: at },
      isAtEnd: isPresent,
      position,
      recent,
    }),
    game.secret,
    closed,
  );
}
