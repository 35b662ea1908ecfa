import { neighboursOf } from "../../../../engine/hextri/position.ts";
import type { Camera } from "../../board/camera.ts";
import { boxAround, centreOf, wholeBoard } from "../art/geometry.ts";
import type { Scene } from "./scene.ts";
import type { Selection } from "../input/selection.ts";

/** With HEXes narrower than this, the fields around one lie too close together for a finger. */
const MIN_TOUCH_PX = 66;
/** On a HEX with more tokens than this, each is too small for a finger on any phone. */
const MAX_UNCROWDED_TOKENS = 3;
const CLOSE_UP_PX = 124;
const WIDEST_PX = 168;

/** Keeps the whole board in view, or zooms in on the field that was touched. */
export function frameScene(camera: Camera, scene: Scene, selection: Selection, byTouch: boolean): void {
  const { board, position, tokens } = scene;
  const { field, targets } = selection;
  const whole = wholeBoard(board);
  const isCrowded = tokens.filter((token) => token.field === field).length > MAX_UNCROWDED_TOKENS;
  const isTooSmall = camera.cellPxFor(whole) < (isCrowded ? CLOSE_UP_PX : MIN_TOUCH_PX);
  // With the battle panel open, an upright phone shows no caption and needs no room for one.
  const hasFreeTop = selection.attack !== undefined;
  if (!field || !byTouch || !isTooSmall) {
    return camera.frame(whole, { box: whole, cellPx: WIDEST_PX, hasFreeTop });
  }
  const around =
    selection.attack || selection.held?.field !== field ? [] : targets.map((target) => target.field);
  camera.frame(whole, {
    box: boxAround(board, [field, ...neighboursOf(position, field), ...around], 0),
    cellPx: CLOSE_UP_PX,
    hasFreeTop,
    // What was pressed stays under the finger that is about to drag it.
    anchor: centreOf(board, field),
  });
}
