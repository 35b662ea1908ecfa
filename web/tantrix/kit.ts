import { msg } from "@lit/localize";
import { html } from "lit";
import type { GameEvent } from "../../engine/match/events.ts";
import type { TantrixPosition } from "../../engine/tantrix/position.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";
import type { Kit } from "../kit.ts";
import "./tantrix-board.ts";
import "./tantrix-picture.ts";
import { emblem } from "./tile-art.ts";
import {
  announceMove,
  colourName,
  describeMove,
  explainEnd,
  explainRule,
  explainScore,
  task,
} from "./words.ts";

export const kit: Kit<TantrixPosition> = {
  rules: tantrix,
  title: () => msg("Tantrix"),
  goal: () =>
    msg(
      "Lay tiles so that their colours join up, and make the longest line or loop of your own. Every hand lies open.",
    ),
  facts: () => msg("2 to 4 players · about 30 minutes"),
  colourName,
  emblem,

  board: (view) => html`<tantrix-board .view=${view}></tantrix-board>`,
  picture: ({ board }, frame) =>
    html`<tantrix-picture .picture=${{ board, frame: frame?.board }}></tantrix-picture>`,
  async rulesPage() {
    await import("./tantrix-rules.ts");
    return html`<tantrix-rules></tantrix-rules>`;
  },
  sampleGame: async () => (await import("./sample-game.json")).default.events as GameEvent[],

  task,
  describeMove,
  announceMove,
  explainScore,
  explainEnd,
  explainRule,
};
