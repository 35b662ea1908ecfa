import { html } from "lit";
import type { Options } from "../../engine/hextri/options.ts";
import { hextriCoreRules } from "../../engine/hextri/core-rules.ts";
import type { HextriPosition } from "../../engine/hextri/position.ts";
import type { BoardKit } from "../kit.ts";
import { ROLL_MS } from "./die.ts";
import "./hextri-board.ts";
import { names } from "./names.ts";
import { task } from "./words.ts";

export const boardKit: BoardKit<HextriPosition, Options> = {
  ...names,
  rules: hextriCoreRules,
  board: (view) => html`<hextri-board .view=${view}></hextri-board>`,
  suspenseMs: ({ chance }) => (chance === undefined ? 0 : ROLL_MS),
  task,
};
