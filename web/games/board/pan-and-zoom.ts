import { distance, type Point } from "./points.ts";

/** A point of the board lies at `k` times itself, plus `x` and `y`, in the view. */
export interface Transform extends Point {
  readonly k: number;
}

export const toView = ({ k, x, y }: Transform, point: Point): Point => ({
  x: point.x * k + x,
  y: point.y * k + y,
});

export const toBoard = ({ k, x, y }: Transform, point: Point): Point => ({
  x: (point.x - x) / k,
  y: (point.y - y) / k,
});

/** Puts a point of the board on a point of the view. */
export const pinned = (k: number, onBoard: Point, inView: Point): Transform => ({
  k,
  x: inView.x - onBoard.x * k,
  y: inView.y - onBoard.y * k,
});

/** What is panned and zoomed. */
export interface Zoomable {
  readonly transform: Transform;
  /** It may keep to limits of its own. */
  steer(k: number, onBoard: Point, inView: Point): void;
}

/** Doublings for one unit of a wheel that counts in pixels, in lines or in pages. */
const WHEEL_RATES = [0.002, 0.05, 1];
/** A touchpad's pinch comes as a wheel with Ctrl, in small steps. */
const PINCH_RATE = 10;

/** Between the first two of these, or on the only one. */
const spanOf = ([first = { x: 0, y: 0 }, second = first]: Iterable<Point>): Point & { apart: number } => ({
  x: (first.x + second.x) / 2,
  y: (first.y + second.y) / 2,
  apart: distance(first, second) || 1,
});

/** A drag pans, and a pinch or the wheel zooms. A press on `keepOff` is left to others until a second finger comes. */
export function panAndZoom(view: SVGSVGElement, steered: Zoomable, keepOff?: string): void {
  const pointers = new Map<number, Point>();
  /** What the hand holds. It takes hold anew whenever something else has moved the board. */
  let grip: { readonly onBoard: Point; readonly kPerPx: number } | undefined;
  let [left, isPanning] = [steered.transform, false];

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = view.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  function move(event: PointerEvent): void {
    const before = spanOf(pointers.values());
    pointers.set(event.pointerId, pointOf(event));
    if (!isPanning) return;
    const { transform } = steered;
    if (!grip || transform !== left)
      grip = { onBoard: toBoard(transform, before), kPerPx: transform.k / before.apart };
    const now = spanOf(pointers.values());
    steered.steer(grip.kPerPx * now.apart, grip.onBoard, now);
    left = steered.transform;
  }

  function press(down: PointerEvent): void {
    if (down.button) return;
    // The end of an earlier press may never have come.
    if (down.isPrimary) pointers.clear();
    isPanning = (pointers.size > 0 && isPanning) || !(keepOff && (down.target as Element).closest(keepOff));
    pointers.set(down.pointerId, pointOf(down));
    grip = undefined;
    const ended = new AbortController();
    // On the window, since what was pressed may be drawn anew, and a mouse may leave the board.
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
      const follow = (event: PointerEvent): void => {
        if (event.pointerId !== down.pointerId) return;
        if (type === "pointermove" && event.buttons) return move(event);
        pointers.delete(down.pointerId);
        grip = undefined;
        ended.abort();
      };
      addEventListener(type, follow, { signal: ended.signal, capture: true });
    }
  }

  function turn(event: WheelEvent): void {
    const { transform } = steered;
    const rate = (WHEEL_RATES[event.deltaMode] ?? 1) * (event.ctrlKey ? PINCH_RATE : 1);
    const point = pointOf(event);
    event.preventDefault();
    steered.steer(transform.k * 2 ** (-event.deltaY * rate), toBoard(transform, point), point);
  }

  view.addEventListener("pointerdown", press);
  // Even where nothing scrolls, Chromium flings after a flick, and would swallow the next tap to stop that.
  view.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  view.addEventListener("wheel", turn, { passive: false });
}
