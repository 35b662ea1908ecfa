import { msg } from "@lit/localize";
import { html } from "lit";
import type { Options } from "../../../engine/hextri/options.ts";
import type { HextriPosition } from "../../../engine/hextri/position.ts";
import type { Tactic } from "../../../engine/tactics/tactic.ts";
import type { GameKit, SampleGame } from "../kit.ts";
import { paintOf } from "./art/pieces.ts";
import { ROLL_MS } from "./board/die.ts";
import "./board/hextri-board.ts";
import { display } from "./display.ts";
import { explainRule } from "./text/refusals.ts";
import { describeOptions, setUp } from "./set-up.ts";
import { explainEnd, explainScore } from "./text/endings.ts";
import { describeMove } from "./text/move-row.ts";
import { task } from "./text/position.ts";

export const kit: GameKit<HextriPosition, Options> = {
  ...display,
  board: (view) => html`<hextri-board .view=${view}></hextri-board>`,
  revealMs: ({ chance }) => (chance === undefined ? 0 : ROLL_MS),
  task,

  goal: () =>
    msg(
      "Produce mana, spend it to bring pieces into play, and fell the other leaders in battle or by encircling them.",
    ),
  facts: () => msg("2 to 6 players · 10 to 20 minutes for two"),
  paint: paintOf,

  async rulesPage() {
    await import("./learn/hextri-rules.ts");
    return html`<hextri-rules></hextri-rules>`;
  },
  lessons: async () => (await import("./learn/lessons.ts")).LESSONS,
  studyKit: async () => (await import("./study-kit.ts")).studyKit,
  tactics: async () => (await import("./tactics.json")).default as Tactic[],
  sampleGame: async () => (await import("./sample-game.json")).default as SampleGame,

  setUp,
  describeOptions,

  describeMove,
  explainRule,
  explainScore,
  explainEnd,
};
