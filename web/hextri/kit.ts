import { msg } from "@lit/localize";
import { html } from "lit";
import type { Options } from "../../engine/hextri/options.ts";
import type { HextriPosition } from "../../engine/hextri/position.ts";
import type { Kit, SampleGame } from "../kit.ts";
import { boardKit } from "./board-kit.ts";
import { explainEnd, explainScore } from "./endings.ts";
import { look } from "./look.ts";
import { narrate } from "./narration.ts";
import { paintOf } from "./piece-art.ts";
import { explainRule } from "./refusals.ts";
import { describeOptions, setUp } from "./set-up.ts";

export const kit: Kit<HextriPosition, Options> = {
  ...boardKit,
  ...look,
  goal: () =>
    msg(
      "Produce mana, spend it to bring pieces into play, and fell the other leaders in battle or by encircling them.",
    ),
  facts: () => msg("2 to 6 players · 10 to 20 minutes for two"),
  paint: paintOf,

  async rulesPage() {
    await import("./hextri-rules.ts");
    return html`<hextri-rules></hextri-rules>`;
  },
  lessons: async () => (await import("./lessons.ts")).LESSONS,
  studyKit: async () => (await import("./study-kit.ts")).studyKit,
  sampleGame: async () => (await import("./sample-game.json")).default as SampleGame,

  setUp,
  describeOptions,
  async editorPage() {
    await import("./editor/board-editor.ts");
    return html`<board-editor .kit=${kit}></board-editor>`;
  },

  describeMove: (move) => html`<span class="sentences">${narrate(move)}</span>`,
  explainRule,
  explainScore,
  explainEnd,
};
