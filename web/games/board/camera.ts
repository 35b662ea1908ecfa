import type { ReactiveController, ReactiveControllerHost } from "lit";
import { panAndZoom, pinned, toBoard, toView, type Zoomable, type Transform } from "./pan-and-zoom.ts";
import type { Box, Point } from "./points.ts";

/** How wide a cell may be shown, in pixels. */
const CELL_PX = { least: 10, mostWhenFitted: 104, most: 320 } as const;
/** Room for the chips above and the hint below. A short view cannot spare all of it. */
const INSET_PX = { ends: 44, sides: 2 } as const;
/** A view lower than this, as above a phone's panel, has too little board left to keep margins that may stay empty. */
const STRIP_PX = 240;
/** However far the board is pushed, this much of it stays in view. */
const KEPT_IN_VIEW_PX = 60;
/** A tap that wobbles by less than this is not a pan. */
const PAN_PX = 10;
const UNMOVED: Transform = { k: 1, x: 0, y: 0 };

export interface CameraTarget {
  readonly box: Box;
  /** The widest that a cell may be shown. */
  readonly cellPx?: number;
  /** A point of the board that stays where it is in the view, as far as the box allows. */
  readonly anchor?: Point;
  /** Kept free at the foot of the view, however short that is. */
  readonly footPx?: number;
  /** Whether the margin at the top may be given up in a strip, because nothing stands there. */
  readonly isBare?: boolean;
}

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** Which part of the board is in view. It frames what it is told to, until the player pans or zooms. */
export class Camera implements ReactiveController, Zoomable {
  transform = UNMOVED;
  /** Whether the last change is one to glide to. A pan or a pinch must follow the hand exactly. */
  glides = false;
  isManual = false;
  readonly #host: ReactiveControllerHost;
  readonly #cellWidth: number;
  readonly #marginPx: { readonly top: number; readonly bottom: number };
  readonly #resizes = new ResizeObserver(() => this.#refit(true));
  #svg: SVGSVGElement | undefined;
  #subject: CameraTarget | undefined;
  #board: Box | undefined;
  #fitted: Transform | undefined;

  /** `cellWidth` is in the board's own units. `marginPx` is kept free, unless the view is a mere strip. */
  constructor(host: ReactiveControllerHost, cellWidth: number, marginPx = { top: 0, bottom: 0 }) {
    this.#marginPx = marginPx;
    this.#host = host;
    this.#cellWidth = cellWidth;
    host.addController(this);
  }

  get cellPx(): number {
    return this.transform.k * this.#cellWidth;
  }

  /** Presses on anything that matches `keepOff` are left to others. */
  attach(svg: SVGSVGElement, keepOff?: string): void {
    this.#svg = svg;
    panAndZoom(svg, this, keepOff);
    this.#resizes.observe(svg);
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
  }

  /** What to keep in view. `board` is around everything that there is to see. */
  frame(board: Box, subject: CameraTarget = { box: board }): void {
    this.#board = board;
    if (JSON.stringify(subject) === JSON.stringify(this.#subject)) return;
    this.#subject = subject;
    this.#refit();
  }

  fitAgain(): void {
    this.isManual = false;
    this.#refit();
  }

  /** Keeps a point of the board where it is in the view, or else the middle. */
  zoomBy(factor: number, around?: Point): void {
    const pivot = around ?? toBoard(this.transform, this.#middle);
    this.isManual = this.glides = true;
    this.#pin(this.transform.k * factor, pivot, this.toView(pivot));
  }

  /** Follows the player's hand. */
  steer(scale: number, onBoard: Point, inView: Point): void {
    this.#pin(scale, onBoard, inView);
    const [{ k, x, y }, fitted = UNMOVED] = [this.transform, this.#fitted];
    this.isManual ||= k !== fitted.k || Math.hypot(x - fitted.x, y - fitted.y) > PAN_PX;
    this.glides = false;
  }

  /** Brings a point of the board into a view that the player has moved. */
  reveal(point: Point): void {
    if (!this.#svg || !this.isManual || this.holds(this.toView(point), this.cellPx / 2)) return;
    this.glides = true;
    this.#pin(this.transform.k, point, this.#middle);
  }

  /** How wide a cell would be with this box framed. */
  cellPxFor(box: Box): number {
    const { width, height } = this.#room();
    return this.#cellWidth * Math.min(width / box.width, height / box.height);
  }

  /** The point of the board under a point of the window, if the board is there. */
  toBoard({ x, y }: Point): Point | undefined {
    const view = this.#svg?.getBoundingClientRect();
    if (!view || x < view.left || x > view.right || y < view.top || y > view.bottom) return undefined;
    return toBoard(this.transform, { x: x - view.left, y: y - view.top });
  }

  toView(point: Point): Point {
    return toView(this.transform, point);
  }

  /** Whether a disc at this point of the view is whole, and clear of the chips and the hint. */
  holds({ x, y }: Point, radius: number): boolean {
    const room = this.#room();
    return Math.min(x - room.x, y - room.y, room.x + room.width - x, room.y + room.height - y) >= radius;
  }

  get #middle(): Point {
    const { clientWidth = 0, clientHeight = 0 } = this.#svg ?? {};
    return { x: clientWidth / 2, y: clientHeight / 2 };
  }

  #room(): Box {
    const { clientWidth = 0, clientHeight = 0 } = this.#svg ?? {};
    const { sides } = INSET_PX;
    const ends = Math.min(INSET_PX.ends, clientHeight / 16);
    const isStrip = clientHeight < STRIP_PX;
    const top = Math.max(ends, isStrip && this.#subject?.isBare ? 0 : this.#marginPx.top);
    const bottom = Math.max(ends, isStrip ? 0 : this.#marginPx.bottom, this.#subject?.footPx ?? 0);
    return { x: sides, y: top, width: clientWidth - 2 * sides, height: clientHeight - top - bottom };
  }

  #refit(isResize = false): void {
    const room = this.#room();
    if (!this.#svg || !this.#subject || this.isManual || room.width <= 0 || room.height <= 0) return;
    const { box, cellPx = CELL_PX.mostWhenFitted, anchor } = this.#subject;
    const k = Math.min(this.cellPxFor(box), cellPx) / this.#cellWidth;
    const shift = (axis: "x" | "y", size: "width" | "height"): number => {
      const least = room[axis] - k * box[axis];
      const most = least + room[size] - k * box[size];
      return anchor ? clamp(this.toView(anchor)[axis] - k * anchor[axis], least, most) : (least + most) / 2;
    };
    this.glides = this.#fitted !== undefined && !isResize;
    this.transform = this.#fitted = { k, x: shift("x", "width"), y: shift("y", "height") };
    this.#host.requestUpdate();
  }

  #pin(scale: number, onBoard: Point, inView: Point): void {
    // A fitted board may be smaller than a player can make it, and must not grow by being touched.
    const least = Math.min(CELL_PX.least / this.#cellWidth, this.transform.k);
    const k = clamp(scale, least, CELL_PX.most / this.#cellWidth);
    this.transform = this.#keptInView(pinned(k, onBoard, inView));
    this.#host.requestUpdate();
  }

  #keptInView(transform: Transform): Transform {
    const [board, room, { k }] = [this.#board, this.#room(), transform];
    if (!board) return transform;
    // The box may have a cell's margin around what there is to see.
    const kept = k * this.#cellWidth + KEPT_IN_VIEW_PX;
    const shift = (axis: "x" | "y", size: "width" | "height"): number =>
      clamp(transform[axis], kept - k * (board[axis] + board[size]), room[size] - kept - k * board[axis]);
    return { k, x: shift("x", "width"), y: shift("y", "height") };
  }
}
