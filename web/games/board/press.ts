import type { Point } from "./points.ts";

/** A finger wobbles more than a mouse before it means to drag. */
const SLOP_PX = { mouse: 5, touch: 10 } as const;

/** What is dragged rides this far above a finger, where it can be seen. */
export const FINGER_LIFT_PX = 56;
/** A finger's tap or drop snaps to a target whose centre is this near. */
export const FINGER_REACH_PX = 36;

export interface PressListener {
  /** For a press that should stay a tap although the finger slips further than usual. */
  readonly fingerSlopPx?: number;
  tapped(point: Point): void;
  dragged?(point: Point): void;
  dropped?(point: Point): void;
  cancelled?(): void;
}

const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

/** Follows one pointer from its `pointerdown` to its end, and tells a tap from a drag. The result ends it early. */
export function followPress(down: PointerEvent, listener: PressListener): () => void {
  const ended = new AbortController();
  const slop = down.pointerType === "touch" ? (listener.fingerSlopPx ?? SLOP_PX.touch) : SLOP_PX.mouse;
  let isDragging = false;

  // On the window, since the element that was pressed may be drawn anew before the press ends.
  function on(
    type: "pointermove" | "pointerup" | "pointercancel",
    handle: (event: PointerEvent) => void,
  ): void {
    addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
      signal: ended.signal,
      capture: true,
    });
  }
  function cancel(): void {
    ended.abort();
    listener.cancelled?.();
  }
  on("pointermove", (event) => {
    if (!isDragging && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > slop) {
      isDragging = true;
      // The browser then need not find out what lies under the mouse, and nothing lights up as it passes.
      if (listener.dragged && event.pointerType === "mouse")
        document.documentElement.setPointerCapture(event.pointerId);
    }
    if (isDragging) listener.dragged?.(pointOf(event));
  });
  on("pointerup", (event) => {
    ended.abort();
    if (isDragging) listener.dropped?.(pointOf(event));
    else listener.tapped(pointOf(event));
  });
  on("pointercancel", cancel);
  // A second finger makes it a pinch.
  addEventListener("pointerdown", (event) => event !== down && cancel(), {
    signal: ended.signal,
    capture: true,
  });
  return () => ended.abort();
}
