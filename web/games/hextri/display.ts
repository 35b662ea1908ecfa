import { msg, str } from "@lit/localize";
import { html } from "lit";
import type { Options } from "../../../engine/hextri/options.ts";
import { sideOf, type HextriPosition } from "../../../engine/hextri/position.ts";
import { hextri } from "../../../engine/hextri/rules.ts";
import type { GameDisplay } from "../kit.ts";
import "./art/hextri-picture.ts";
import { emblem } from "./art/pieces.ts";
import { moveOf, narrateMove } from "./text/moves.ts";
import { colourName } from "./text/position.ts";

export const display: GameDisplay<HextriPosition, Options> = {
  title: () => msg("HEX-TRI Duels"),
  colourName,
  emblem,
  announceMove: narrateMove,
  rules: hextri,
  picture: (position, { recent } = {}) =>
    html`<hextri-picture
      .picture=${{ position, recent: recent?.map(moveOf), hasNames: recent !== undefined }}
    ></hextri-picture>`,
  holdings: (position, seat) =>
    html`<span
      >${position.fallen.includes(seat) ? msg("Fallen") : msg(str`reserve ${sideOf(position, seat).reserve}`)}</span
    >`,
};
