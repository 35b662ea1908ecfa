import type { LitElement } from "lit";
import type { Cell } from "../../../../engine/hex.ts";
import { layoutOf, spaceAt } from "../../../../engine/tantrix/layout.ts";
import type { BrokenRule } from "../../../../engine/tantrix/legality.ts";
import type { Placement } from "../../../../engine/tantrix/position.ts";
import { settings } from "../../../data/storage/settings.ts";
import type { Camera } from "../../board/camera.ts";
import type { Point } from "../../board/points.ts";
import { FINGER_LIFT_PX, FINGER_REACH_PX, followPress } from "../../board/press.ts";
import { WIDTH } from "../geometry.ts";
import {
  aimAt,
  asMove,
  fitted,
  isOnlyWay,
  targetsOf,
  turnedOn,
  verdict,
  type Draft,
  type Situation,
} from "../placing.ts";

export interface Hand extends Situation {
  /** The tiles that can be picked up. */
  readonly tiles: readonly number[];
}

export interface Refused {
  readonly rule: BrokenRule;
  readonly cell: Cell;
}

export interface GestureListener {
  /** A tile has been laid that needs no confirming. */
  settled(): void;
  /** A drag has gone on. Nothing else has changed, so the host is not rendered. */
  moved(): void;
}

/**
 * The play-room gesture: drag a tile to a cell, or tap the tile and then the cell; click it to turn it;
 * confirm it or take it back. It holds what is not final yet, and draws nothing.
 */
export class Gesture {
  /** The tile that has been picked up. It may be in the hand, under the pointer or on the board. */
  held: number | undefined;
  /** The cells where it may go. */
  targets: readonly Cell[] = [];
  draft: Draft | undefined;
  /** Where in the window the held tile is being dragged, and the cell that it would land on. */
  drag: { readonly point: Point; readonly aim: Cell | undefined } | undefined;
  refused: Refused | undefined;
  byFinger = false;
  readonly #host: LitElement;
  readonly #camera: Camera;
  readonly #listener: GestureListener;
  readonly #rotations = new Map<number, number>();
  #hand: Hand | undefined;
  #endPress: (() => void) | undefined;

  constructor(host: LitElement, camera: Camera, listener: GestureListener) {
    this.#listener = listener;
    this.#host = host;
    this.#camera = camera;
  }

  /** Whether to offer the blue dot. Without the aid, a wrong rotation is found out only by confirming. */
  get canConfirm(): boolean {
    return this.draft !== undefined && !this.drag && !this.refused && this.#hand?.isToMove === true;
  }

  rotationOf(tile: number): number {
    return this.draft?.tile === tile ? this.draft.rotation : (this.#rotations.get(tile) ?? 0);
  }

  /** Takes in a new position. A tile that is being tried stays where it is for as long as it can. */
  follow(hand: Hand): void {
    const before = this.#hand;
    this.#hand = hand;
    if (this.held !== undefined && !hand.tiles.includes(this.held)) return this.takeBack();
    if (hand.position === before?.position || this.held === undefined) return;
    this.targets = targetsOf(hand, this.held);
    if (this.draft && !this.#isSpace(this.draft)) this.takeBack();
    else this.#lay(this.draft);
  }

  /** A press on a tile, in the hand or on the board. */
  pressTile(down: PointerEvent, tile: number): void {
    if (down.button !== 0 || !this.#hand?.tiles.includes(tile)) return;
    this.byFinger = down.pointerType === "touch";
    this.#endPress = followPress(down, {
      tapped: () => this.tapTile(tile),
      dragged: (pointer) => this.#dragTo(tile, pointer),
      dropped: (pointer) => {
        this.#dragTo(tile, pointer);
        this.#drop(this.drag?.aim);
      },
      cancelled: () => {
        this.drag = undefined;
        this.#host.requestUpdate();
      },
    });
  }

  /** The first tap picks a tile up, and each further one turns it. */
  tapTile(tile: number): void {
    if (this.held === tile) this.turn();
    else this.#pickUp(tile);
  }

  tapBoard(point: Point, byFinger: boolean): void {
    this.byFinger = byFinger;
    const cell = this.#aim(point);
    // A stray tap does not cost a tile its place.
    if (!this.draft || this.#isSpace(cell)) this.#drop(cell);
  }

  /** The keyboard names its cell exactly. */
  layOn(cell: Cell): void {
    this.byFinger = false;
    this.#drop(cell);
  }

  /** Lays a tile as the player might have, to be confirmed, moved or taken back. */
  propose(move: Placement): void {
    this.takeBack();
    this.#pickUp(move.tile);
    this.#lay(move);
  }

  turn(): void {
    const { held, draft } = this;
    if (held === undefined || !this.#hand) return;
    if (draft) this.#lay(turnedOn(this.#hand, draft, settings().legalRotations));
    else this.#rotations.set(held, this.rotationOf(held) + 1);
    this.#host.requestUpdate();
  }

  takeBack(): void {
    this.#endPress?.();
    this.#pickUp(undefined);
  }

  /** The move to make, if the draft is one. Otherwise the board shows why not. */
  confirm(): Placement | undefined {
    const { draft } = this;
    if (!draft || !this.#hand || !this.canConfirm) return undefined;
    const rule = verdict(this.#hand, draft);
    if (rule) this.#show(draft, { rule, cell: draft });
    else this.takeBack();
    return rule ? undefined : asMove(draft);
  }

  #pickUp(tile: number | undefined): void {
    this.held = tile;
    this.targets = tile === undefined || !this.#hand ? [] : targetsOf(this.#hand, tile);
    this.drag = undefined;
    this.#show(undefined, undefined);
  }

  #dragTo(tile: number, { x, y }: Point): void {
    if (!this.#hand?.tiles.includes(tile)) return;
    if (this.held !== tile) this.#pickUp(tile);
    const lift = this.byFinger ? FINGER_LIFT_PX : 0;
    const point = { x, y: y - lift };
    // The lowest cells are reached from just below the board. A finger that is further down means the hand.
    const isOverBoard = this.#camera.toBoard({ x, y: y - lift / 2 }) !== undefined;
    const before = this.drag;
    this.drag = { point, aim: isOverBoard ? this.#aim(point) : undefined };
    if (before) this.#listener.moved();
    else this.#host.requestUpdate();
  }

  #aim(windowPoint: Point): Cell | undefined {
    const point = this.#camera.toBoard(windowPoint);
    const reach = this.byFinger ? (FINGER_REACH_PX * WIDTH) / this.#camera.cellPx : 0;
    return point && this.#hand && aimAt(this.#hand.position, this.targets, point, reach);
  }

  #isSpace(cell: Cell | undefined): boolean {
    return cell !== undefined && spaceAt(layoutOf(this.#hand?.position.board ?? []), cell) !== undefined;
  }

  #drop(cell: Cell | undefined): void {
    const { held: tile } = this;
    const hand = this.#hand;
    if (!cell || !hand || tile === undefined) return this.takeBack();
    const draft = { tile, q: cell.q, r: cell.r, rotation: this.rotationOf(tile) };
    this.drag = undefined;
    if (this.#isSpace(cell)) {
      const laid = settings().legalRotations ? fitted(hand, draft) : draft;
      this.#lay(laid);
      if (settings().confirm === "none" && isOnlyWay(hand, laid)) this.#listener.settled();
      return;
    }
    // No tile could lie there, so this one returns to the hand, still picked up.
    const rule = verdict(hand, draft);
    this.#show(undefined, rule && { rule, cell });
  }

  #lay(draft: Draft | undefined): void {
    const rule = draft && this.#hand && settings().legalRotations ? verdict(this.#hand, draft) : undefined;
    this.#show(draft, draft && rule && { rule, cell: draft });
  }

  #show(draft: Draft | undefined, refused: Refused | undefined): void {
    this.draft = draft;
    this.refused = refused;
    this.#host.requestUpdate();
  }
}
