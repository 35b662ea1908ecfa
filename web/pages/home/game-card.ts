import { localized, msg, str } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import {
  BookOpen,
  Bot,
  GraduationCap,
  Play,
  Puzzle,
  Send,
  SlidersHorizontal,
  TabletSmartphone,
} from "lucide";
import { fold } from "../../../engine/match/evolve.ts";
import { timelineOf } from "../../../engine/match/timeline.ts";
import type { Position } from "../../../engine/rules.ts";
import { playComputerAtOnce } from "../../components/new-game/computer-game.ts";
import { newGameDialog } from "../../components/new-game/new-game-dialog.ts";
import type { FormKind } from "../../components/new-game/forms.ts";
import { learnPath, rulesPath, samplePath } from "../../data/paths.ts";
import { lastLevel } from "../../data/storage/levels.ts";
import type { GameKit } from "../../games/kit.ts";
import { button, linkButton } from "../../ui/button.ts";
import { icon } from "../../ui/icon.ts";
import { prefersReducedMotion } from "../../ui/motion.ts";
import { navigate } from "../../ui/navigation.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import styles from "./game-card.css?inline";

/** The picture joins the sample game this far in, and plays it to its end once. */
const PICTURE_STARTS_AT = 0.7;
const PICTURE_STEP_MS = 280;

/** One game on the home page: what it is, and the ways into it. */
@customElement("game-card")
@localized()
export class GameCard extends LitElement {
  static override styles = sheets(styles);

  @property({ attribute: false }) kit!: GameKit;
  @state() private positions: readonly Position[] = [];
  @state() private shown = 0;
  @state() private busy = false;
  @state() private asking: FormKind | undefined;

  override async firstUpdated(): Promise<void> {
    this.positions = timelineOf(fold(this.kit.rules, (await this.kit.sampleGame()).events)).positions;
    const last = this.positions.length - 1;
    this.shown = prefersReducedMotion() ? last : Math.floor(last * PICTURE_STARTS_AT);
    const timer = setInterval(() => {
      if (this.shown < last && this.isConnected) this.shown += 1;
      else clearInterval(timer);
    }, PICTURE_STEP_MS);
  }

  override render(): TemplateResult {
    const { kit } = this;
    const position = this.positions[this.shown];
    return html`
      <article class="card" aria-labelledby="name">
        <div class="picture" aria-hidden="true">
          ${position ? kit.picture(position, { frame: this.positions.at(-1) }) : nothing}
        </div>
        <div class="about stack">
          <div>
            <h2 id="name">${kit.title()}</h2>
            <p class="soft">${kit.facts()}</p>
          </div>
          <p>${kit.goal()}</p>
          <div class="ways">
            <a class="learn button" href=${learnPath(kit.rules.game)}>
              ${icon(GraduationCap)}<span>${msg("Learn")}</span>
              <span class="soft">${msg("New to it? About 5 minutes")}</span>
            </a>
            <div class="computer">
              ${button(msg("Play the computer"), this.#playComputer, { icon: Bot, classes: "primary", disabled: this.busy })}
              <button
                class="button"
                title=${msg("Choose the level, the players and a clock")}
                @click=${() => (this.asking = "computer")}
              >
                ${msg(str`Level ${lastLevel(kit.rules.game)}`)}${icon(SlidersHorizontal)}
              </button>
            </div>
            ${button(msg("Play a friend"), () => (this.asking = "friend"), { icon: Send })}
            ${button(msg("Play on this device"), () => (this.asking = "device"), { icon: TabletSmartphone })}
            <div class="more">
              ${linkButton(msg("Watch a game"), `${samplePath(kit.rules.game)}?play`, { icon: Play, classes: "quiet" })}
              ${linkButton(msg("Rules"), rulesPath(kit.rules.game), { icon: BookOpen, classes: "quiet" })}
              ${kit.puzzlesPath ? linkButton(msg("Puzzles"), kit.puzzlesPath, { icon: Puzzle, classes: "quiet" }) : nothing}
            </div>
          </div>
        </div>
      </article>
      ${newGameDialog([kit], this.asking, () => (this.asking = undefined))}
    `;
  }

  async #playComputer(): Promise<void> {
    this.busy = true;
    const path = await playComputerAtOnce(this.kit);
    this.busy = false;
    if (!path.ok) this.asking = "computer";
    else if (this.isConnected) navigate(path.value);
  }
}
