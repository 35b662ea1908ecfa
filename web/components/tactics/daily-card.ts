import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Position } from "../../../engine/rules.ts";
import { exerciseOf } from "../../../engine/tactics/tactic.ts";
import { onWake } from "../../data/page-lifecycle.ts";
import { pathOf } from "../../data/paths.ts";
import { dailyProgress, dailyPuzzles } from "../../data/storage/daily-puzzle.ts";
import type { GameKit } from "../../games/kit.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import { whileConnected } from "../../ui/while-connected.ts";
import "../lists/small-board.ts";
import { describeStreak, todaysPuzzle, type DailyPuzzle } from "./daily-puzzle.ts";
import styles from "./tactics-card.css?inline";
import { tacticsCard } from "./tactics-card.ts";

function statusOn(day: number): string {
  const { solved, revealed } = dailyProgress();
  if (solved.includes(day)) return msg("Solved");
  return revealed === day ? msg("Solution seen") : msg("Find the best move");
}

/** The link to today's puzzle, with its position and the player's streak. */
@customElement("daily-card")
@localized()
export class DailyCard extends LitElement {
  static override styles = sheets(styles);

  @property({ attribute: false }) kits: readonly GameKit[] = [];
  @state() private loaded: { readonly day: number; readonly position: Position } | undefined;

  constructor() {
    super();
    const watch = (signal: AbortSignal): void => {
      dailyPuzzles.watch(() => this.requestUpdate(), signal);
      onWake(() => this.requestUpdate(), signal);
    };
    this.addController(whileConnected(watch));
  }

  override render(): unknown {
    const puzzle = todaysPuzzle(this.kits);
    if (!puzzle) return nothing;
    const { day, kit } = puzzle;
    return tacticsCard({
      href: pathOf("daily"),
      picture: html`<small-board
        .kit=${kit}
        .position=${() => this.#positionOf(puzzle)}
        version="${day} ${this.loaded?.day}"
      ></small-board>`,
      title: msg("Daily puzzle"),
      details: [`${kit.title()} · ${statusOn(day)}`, describeStreak(day)],
    });
  }

  /** The tactics are a large file, so they load only when the board is about to be seen. The link works without. */
  #positionOf({ day, kit, load }: DailyPuzzle): Position | undefined {
    if (this.loaded?.day === day) return this.loaded.position;
    load().then(
      (tactic) => (this.loaded = { day, position: exerciseOf(kit.rules, tactic).position }),
      () => {},
    );
    return undefined;
  }
}
