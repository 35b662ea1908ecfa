// What follows a drag. Both parts move by a transform alone, so that no frame of a drag paints anything.
import { html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { sameCell } from "../../../../engine/hex.ts";
import { settings } from "../../../data/storage/settings.ts";
import type { Camera } from "../../board/camera.ts";
import { draggedTo } from "../../board/points.ts";
import { INSET } from "../art/board-art.ts";
import { centreOf } from "../geometry.ts";
import type { Gesture } from "../board/move-gesture.ts";
import { TILE_VIEW_BOX, tileIcon } from "../art/tile-art.ts";

const LEAST_DRAGGED_PX = 52;
const OUT_OF_VIEW = { x: -1000, y: -1000 };

function aimedAt({ drag, targets }: Gesture, camera: Camera): string {
  const target = targets.find((cell) => drag?.aim && sameCell(cell, drag.aim));
  return draggedTo(target ? camera.toView(centreOf(target)) : OUT_OF_VIEW);
}

export function draggedTile(gesture: Gesture, camera: Camera): unknown {
  const { held, drag } = gesture;
  if (held === undefined || !drag) return nothing;
  const width = `${Math.max(LEAST_DRAGGED_PX, camera.cellPx)}px`;
  const style = styleMap({ width, transform: draggedTo(drag.point) });
  return html`<div class="dragged" style=${style}>${tileIcon(held, gesture.rotationOf(held))}</div>`;
}

/** Lies under the lit cell that the tile would land on, and so brightens it. */
export function aimMark(gesture: Gesture, camera: Camera): unknown {
  if (!gesture.drag || !settings().lightTargets) return nothing;
  const style = styleMap({ width: `${camera.cellPx}px`, transform: aimedAt(gesture, camera) });
  return html`<div class="aimed-cell" style=${style}>
    <svg viewBox=${TILE_VIEW_BOX} aria-hidden="true"><path d=${INSET} /></svg>
  </div>`;
}

/** Moves both parts without rendering the board. */
export function followDrag(root: ParentNode, gesture: Gesture, camera: Camera): void {
  const [tile, mark] = [".dragged", ".aimed-cell"].map((part) => root.querySelector<HTMLElement>(part));
  if (tile && gesture.drag) tile.style.transform = draggedTo(gesture.drag.point);
  if (mark) mark.style.transform = aimedAt(gesture, camera);
}
