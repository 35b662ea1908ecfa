import { distance, type Point } from "./points.ts";

/** How far a pointer must move before a press becomes a drag. */
const DRAG_THRESHOLD_PX = { mouse: 5, touch: 10 } as const;

/** A dragged piece is shown this far above a finger, where it can be seen. */
export const FINGER_LIFT_PX = 56;
/** A finger's tap or drop snaps to a target whose centre is this near. */
export const FINGER_REACH_PX = 36;

export interface PressListener {
  /** Replaces the usual drag threshold for a finger. */
  readonly fingerSlopPx?: number;
  tapped(point: Point): void;
  dragged?(point: Point): void;
  dropped?(point: Point): void;
  cancelled?(): void;
}

const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

/**
 * Follows the main button or first finger from its `pointerdown` to its end, and tells a tap from a drag.
 * Returns a function that stops following it.
 */
export function followPress(down: PointerEvent, listener: PressListener): () => void {
  const ended = new AbortController();
  if (down.button !== 0 || !down.isPrimary) ended.abort();
  const { mouse, touch } = DRAG_THRESHOLD_PX;
  const threshold = down.pointerType === "touch" ? (listener.fingerSlopPx ?? touch) : mouse;
  let isDragging = false;

  function move(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    if (!isDragging && distance(pointOf(event), pointOf(down)) > threshold) {
      isDragging = true;
      // With the pointer captured, the browser does no hit test and applies no hover style during the drag.
      if (listener.dragged && event.pointerType === "mouse")
        document.documentElement.setPointerCapture(event.pointerId);
    }
    if (isDragging) listener.dragged?.(pointOf(event));
  }

  function release(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    ended.abort();
    if (isDragging) listener.dropped?.(pointOf(event));
    else listener.tapped(pointOf(event));
  }

  function cancel(): void {
    ended.abort();
    listener.cancelled?.();
  }

  // On the window, since the pressed element may be replaced before the press ends.
  const options = { signal: ended.signal, capture: true };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", cancel, options);
  // A second finger starts a pinch.
  addEventListener("pointerdown", cancel, options);
  return () => ended.abort();
}
