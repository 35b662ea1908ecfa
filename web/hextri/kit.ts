import { msg } from "@lit/localize";
import { html } from "lit";
import type { Options } from "../../engine/hextri/options.ts";
import type { HextriPosition } from "../../engine/hextri/position.ts";
import { hextri } from "../../engine/hextri/rules.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import type { Kit } from "../kit.ts";
import { ROLL_MS } from "./die.ts";
import "./hextri-board.ts";
import "./hextri-picture.ts";
import { narrate } from "./narration.ts";
import { emblem } from "./piece-art.ts";
import { explainRule } from "./refusals.ts";
import { describeOptions, setUp } from "./set-up.ts";
import { colourName, explainEnd, explainScore, task } from "./words.ts";

export const kit: Kit<HextriPosition, Options> = {
  rules: hextri,
  title: () => msg("HEX-TRI Duels"),
  goal: () =>
    msg(
      "Produce mana, spend it to bring pieces into play, and fell the other leaders in battle or by encircling them.",
    ),
  facts: () => msg("2 to 6 players · 10 to 20 minutes for two"),
  colourName,
  emblem,

  board: (view) => html`<hextri-board .view=${view}></hextri-board>`,
  suspenseMs: ({ chance }) => (chance === undefined ? 0 : ROLL_MS),
  picture: (position) => html`<hextri-picture .picture=${{ position }}></hextri-picture>`,
  async rulesPage() {
    await import("./hextri-rules.ts");
    return html`<hextri-rules></hextri-rules>`;
  },
  sampleGame: async () => (await import("./sample-game.json")).default.events as GameEvent[],

  setUp,
  describeOptions,
  async editorPage() {
    await import("./editor/board-editor.ts");
    return html`<board-editor .kit=${kit}></board-editor>`;
  },

  task,
  describeMove: (move) => html`<span class="sentences">${narrate(move)}</span>`,
  announceMove: narrate,
  explainScore,
  explainEnd,
  explainRule,
};
