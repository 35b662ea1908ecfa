import { msg } from "@lit/localize";
import type { HextriPosition } from "../../engine/hextri/position.ts";
import type { Names } from "../kit.ts";
import { narrate } from "./narration.ts";
import { emblem } from "./piece-art.ts";
import { colourName } from "./words.ts";

export const names: Names<HextriPosition> = {
  title: () => msg("HEX-TRI Duels"),
  colourName,
  emblem,
  announceMove: narrate,
};
