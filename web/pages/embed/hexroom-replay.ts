// The whole of embed.js: one element, which shows a game or a record on any web page. docs/study.md describes it.
import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { ExternalLink } from "lucide";
import { itemAt } from "../../../engine/lists.ts";
import { parseRecord } from "../../../engine/record/parse.ts";
import { printRecord } from "../../../engine/record/print.ts";
import { lastPlayedNode, type GameRecord } from "../../../engine/record/record.ts";
import type { Refusal, Result } from "../../../engine/result.ts";
import { display as hextri } from "../../games/hextri/display.ts";
import type { GameDisplay } from "../../games/kit.ts";
import { display as tantrix } from "../../games/tantrix/display.ts";
import { endByForks, lineOf, type Line } from "../../table/records/line.ts";
import { packed } from "../../table/records/packed.ts";
import { describeAct, describeEnd } from "../../table/records/step-text.ts";
import replayStyles from "../../table/replay/replay-bar.css?inline";
import { replayBar } from "../../table/replay/replay-bar.ts";
import { replayKey } from "../../table/replay/replay-keys.ts";
import { Replay } from "../../table/replay/replay.ts";
import playerStyles from "../../table/share/players.css?inline";
import { players } from "../../table/share/players.ts";
import { icon } from "../../ui/icon.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import tokens from "../../ui/styles/tokens.css?inline";
import styles from "./hexroom-replay.css?inline";
import { fetchRecord, gamePage, recordAddress, STUDY_PAGE, whyNotShown } from "./load.ts";
import { speakAs } from "./tongue.ts";

const LOOKS: readonly GameDisplay[] = [tantrix, hextri];

/** How often a game that goes on is asked for, while the page is in view. */
const REFRESH_MS = 15_000;

/** A board that grows is framed anew only after so many moves, so that it neither jitters nor starts out tiny. */
const FRAME_MOVES = 10;

interface Shown {
  readonly record: GameRecord;
  readonly look: GameDisplay;
  readonly line: Line;
  readonly link: string;
}

@localized()
export class HexroomReplay extends LitElement {
  static override styles = sheets(tokens, playerStyles, replayStyles, styles);

  /** A game's id or address, or else the address of a record's file. Without either, the record is the tag's text. */
  @property() game: string | undefined;
  @property() src: string | undefined;
  /** The move to open at, and the variation that it lies in. */
  @property({ type: Number }) move: number | undefined;
  @property() line = "";
  /** Without it, the language is that of the page. */
  @property() override lang = "";
  @state() private shown: Shown | undefined;
  @state() private problem: Refusal | undefined;

  readonly #replay = new Replay(this);
  /** The tag's text may arrive after the tag. */
  readonly #texts = new MutationObserver(() => void this.#load());
  #loads = 0;
  #refresh: ReturnType<typeof setInterval> | undefined;
  #isLive = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#texts.observe(this, { childList: true, characterData: true, subtree: true });
    this.#refresh = setInterval(() => this.#isLive && !document.hidden && void this.#load(), REFRESH_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#texts.disconnect();
    clearInterval(this.#refresh);
  }

  override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || ["game", "src", "line"].some((name) => changed.has(name))) {
      this.shown = this.problem = undefined;
      void this.#load();
    } else if (changed.has("move") && this.shown) this.#goToMove();
  }

  override render(): TemplateResult {
    const lang = speakAs(this);
    if (!this.shown) {
      const notice = this.problem ? whyNotShown(this.problem) : msg("Loading…");
      return html`<p class="notice" lang=${lang} role="status">${notice}</p>`;
    }
    const { record, look, line, link } = this.shown;
    const replay = this.#replay;
    const { position, recent } = replay;
    const { positions } = line.timeline;
    const frame = positions[FRAME_MOVES * Math.ceil((replay.at + 1) / FRAME_MOVES)] ?? positions.at(-1);
    const keys = (event: KeyboardEvent): void => {
      if (!event.altKey && !event.metaKey && !event.ctrlKey && replayKey(replay, event))
        event.preventDefault();
    };
    return html`<div
      class="frame"
      lang=${lang}
      tabindex="0"
      role="group"
      aria-label=${look.title()}
      @keydown=${keys}
    >
      ${players(look, record.seats, position)}
      <div class="picture">${look.picture(position, { frame, recent })}</div>
      <div class="words" aria-live="polite">${this.#words(this.shown)}</div>
      ${replayBar(
        replay,
        html`<a
          class="button quiet square"
          href=${link}
          target="_blank"
          rel="noopener"
          aria-label=${msg("Open in Hexroom")}
          title=${msg("Open in Hexroom")}
          >${icon(ExternalLink)}</a
        >`,
      )}
    </div>`;
  }

  #words({ record, look, line }: Shown): TemplateResult[] {
    const { at, position } = this.#replay;
    const move = line.timeline.moves[at - 1];
    const told = move
      ? look.announceMove(move, itemAt(record.seats, move.event.seat).name, position)
      : look.title();
    return line.steps
      .filter(({ moves }) => moves === at)
      .map(({ act, comment, position: after }) => {
        const isMove = !act || act.type === "moved";
        const ending =
          after.toMove === null && (isMove || "seat" in act) ? describeEnd(record, after) : nothing;
        return html`<p>${isMove ? told : describeAct(record, act)} <b>${ending}</b></p>
          ${comment ? html`<p class="as-typed" dir="auto"><i>${comment}</i></p>` : nothing}`;
      });
  }

  #goToMove(): void {
    if (Number.isInteger(this.move)) this.#replay.go(this.move ?? 0);
    else this.#replay.toPresent();
  }

  async #fetch(): Promise<Result<GameRecord>> {
    const address = this.game ? recordAddress(gamePage(this.game)) : this.src;
    return address ? fetchRecord(address) : parseRecord(this.textContent);
  }

  async #load(): Promise<void> {
    const load = (this.#loads += 1);
    const found = await this.#fetch();
    const link = this.game
      ? gamePage(this.game).href
      : found.ok
        ? STUDY_PAGE + (await packed(printRecord(found.value)))
        : "";
    if (load !== this.#loads) return;
    this.#isLive =
      Boolean(this.game) &&
      (found.ok ? lastPlayedNode(found.value).position.toMove !== null : found.error.code !== "not-found");
    const look = LOOKS.find(({ rules }) => found.ok && rules === found.value.rules);
    if (!found.ok || !look) return void (this.problem = found.ok ? undefined : found.error);

    const [record, isFirst] = [found.value, !this.shown];
    const end =
      this.line || this.move !== undefined ? endByForks(record, this.line) : lastPlayedNode(record).id;
    this.shown = { record, look, link, line: lineOf(record, end) };
    this.#replay.follow(this.shown.line.timeline, this.#isLive);
    if (isFirst) this.#goToMove();
  }
}

customElements.define("hexroom-replay", HexroomReplay);
