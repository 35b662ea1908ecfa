import { msg } from "@lit/localize";
import { html } from "lit";
import type { TantrixPosition } from "../../engine/tantrix/position.ts";
import type { Colour } from "../../engine/tantrix/tiles.ts";
import type { Kit, SampleGame } from "../kit.ts";
import { pathOf } from "../shell/routes.ts";
import { boardKit } from "./board-kit.ts";
import { look } from "./look.ts";
import { describeMove } from "./move-row.ts";
import { PAINT } from "./tile-art.ts";
import { explainEnd, explainRule, explainScore } from "./words.ts";

export const kit: Kit<TantrixPosition> = {
  ...boardKit,
  ...look,
  goal: () =>
    msg(
      "Lay tiles so that their colours join up, and make the longest line or loop of your own. Every hand lies open.",
    ),
  facts: () => msg("2 to 4 players · about 30 minutes"),
  paint: (colour: Colour) => PAINT[colour],

  async rulesPage() {
    await import("./tantrix-rules.ts");
    return html`<tantrix-rules></tantrix-rules>`;
  },
  lessons: async () => (await import("./lessons.ts")).LESSONS,
  studyKit: async () => (await import("./study-kit.ts")).studyKit,
  sampleGame: async () => (await import("./sample-game.json")).default as SampleGame,
  puzzlesPath: pathOf("puzzles"),

  describeMove,
  explainRule,
  explainScore,
  explainEnd,
};
