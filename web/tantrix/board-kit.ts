import { html } from "lit";
import { tantrixCoreRules } from "../../engine/tantrix/core-rules.ts";
import type { TantrixPosition } from "../../engine/tantrix/position.ts";
import type { BoardKit } from "../kit.ts";
import { names } from "./names.ts";
import "./tantrix-board.ts";
import { task } from "./words.ts";

export const boardKit: BoardKit<TantrixPosition> = {
  ...names,
  rules: tantrixCoreRules,
  board: (view) => html`<tantrix-board .view=${view}></tantrix-board>`,
  task,
};
