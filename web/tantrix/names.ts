import { msg } from "@lit/localize";
import type { TantrixPosition } from "../../engine/tantrix/position.ts";
import type { Names } from "../kit.ts";
import { emblem } from "./tile-art.ts";
import { announceMove, colourName } from "./words.ts";

export const names: Names<TantrixPosition> = {
  title: () => msg("Tantrix"),
  colourName,
  emblem,
  announceMove,
};
