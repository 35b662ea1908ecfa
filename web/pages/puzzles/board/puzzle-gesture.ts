import type { ReactiveControllerHost } from "lit";
import { sameCell, stepsBetween, turned, type Cell } from "../../../../engine/hex.ts";
import type { Placement } from "../../../../engine/tantrix/position.ts";
import { settings } from "../../../data/storage/settings.ts";
import type { Camera } from "../../../games/board/camera.ts";
import type { Point } from "../../../games/board/points.ts";
import { FINGER_LIFT_PX, followPress } from "../../../games/board/press.ts";
import { cellAt } from "../../../games/tantrix/geometry.ts";
import { placeOf, takenBack, tileOn, turnedToFit, withTile, type Tiles } from "../arranging.ts";

/** What the gesture needs of the board element. */
export interface Table {
  laid(): Tiles;
  /** Where a hint would have a tile. */
  hinted(): Placement | undefined;
  change(laid: Tiles): void;
}

/** Drag a tile, or tap it and then a cell; tap it again to turn it. It holds what is picked up, and draws nothing. */
export class Gesture {
  /** The chosen tile, in the tray or on the table. */
  held: number | undefined;
  /** Whether the next tile that is pressed makes way for it. Otherwise that one is chosen in its place. */
  isLifted = false;
  /** Where in the window the held tile is being dragged, and the cell that it would land on. */
  drag: { readonly point: Point; readonly aim: Cell | undefined } | undefined;
  readonly #host: ReactiveControllerHost;
  readonly #camera: Camera;
  readonly #table: Table;
  /** How each tile is drawn. It may pass 5 or 0, so that a turn never spins the long way round. */
  readonly #spins = new Map<number, number>();
  #endPress: (() => void) | undefined;

  constructor(host: ReactiveControllerHost, camera: Camera, table: Table) {
    this.#host = host;
    this.#camera = camera;
    this.#table = table;
  }

  spinOf(tile: number): number {
    return this.#spins.get(tile) ?? 0;
  }

  rotationOf(tile: number): number {
    return turned(this.spinOf(tile), 0);
  }

  /** Takes in the tiles as they now lie. */
  follow(laid: Tiles): void {
    for (const { tile, rotation } of laid) {
      const spin = this.spinOf(tile);
      this.#spins.set(tile, spin + turned(rotation - spin, 2) - 2);
    }
  }

  /** A tile as it would lie on a cell. */
  landing({ q, r }: Cell, tile: number): Placement {
    const hinted = this.#table.hinted();
    if (hinted?.tile === tile && sameCell(hinted, { q, r })) return hinted;
    const placed = { tile, q, r, rotation: this.rotationOf(tile) };
    return (settings().legalRotations && turnedToFit(withTile(this.#table.laid(), placed), placed)) || placed;
  }

  /** A press on a tile, in the tray or on the table. */
  pressTile(down: PointerEvent, tile: number): void {
    if (down.button !== 0 || !down.isPrimary) return;
    const lift = down.pointerType === "touch" ? FINGER_LIFT_PX : 0;
    this.#endPress = followPress(down, {
      tapped: () => this.tapTile(tile),
      dragged: (pointer) => this.#dragTo(tile, pointer, lift),
      dropped: (pointer) => {
        this.#dragTo(tile, pointer, lift);
        if (this.drag?.aim) this.putOn(this.drag.aim);
        else this.takeBack();
      },
      cancelled: () => this.letGo(),
    });
  }

  /** The first tap chooses a tile, and each further one turns it. */
  tapTile(tile: number): void {
    const placed = placeOf(this.#table.laid(), tile);
    if (this.held === tile) this.turn(1);
    else if (placed && this.isLifted) this.putOn(placed);
    else this.hold(tile, !placed);
  }

  /** A tap on an empty cell. Well away from the tiles, it only lets go of one that is on the table. */
  tapCell(cell: Cell): void {
    const laid = this.#table.laid();
    if (this.isLifted || laid.some((other) => stepsBetween(other, cell) === 1)) this.putOn(cell);
    else this.letGo();
  }

  hold(tile: number | undefined, isLifted: boolean): void {
    this.held = tile;
    this.isLifted = isLifted;
    this.drag = undefined;
    this.#host.requestUpdate();
  }

  letGo(): void {
    this.#endPress?.();
    this.hold(undefined, false);
  }

  putOn(cell: Cell): void {
    const [tile, laid] = [this.held, this.#table.laid()];
    if (tile === undefined) return;
    this.hold(tile, false);
    if (tileOn(laid, cell)?.tile !== tile) this.#table.change(withTile(laid, this.landing(cell, tile)));
  }

  turn(steps: 1 | -1, tile = this.held): void {
    if (tile === undefined) return;
    const laid = this.#table.laid();
    const placed = placeOf(laid, tile);
    this.#spins.set(tile, this.spinOf(tile) + steps);
    if (placed) this.#table.change(withTile(laid, { ...placed, rotation: turned(placed.rotation, steps) }));
    this.#host.requestUpdate();
  }

  takeBack(tile = this.held): void {
    const laid = this.#table.laid();
    this.letGo();
    if (tile !== undefined && placeOf(laid, tile)) this.#table.change(takenBack(laid, tile));
  }

  #dragTo(tile: number, { x, y }: Point, lift: number): void {
    this.hold(tile, true);
    const point = { x, y: y - lift };
    // The lowest cells are reached from just below the board. A finger that is further down means the tray.
    const onBoard =
      this.#camera.toBoard({ x, y: y - lift / 2 }) &&
      (this.#camera.toBoard(point) ?? this.#camera.toBoard({ x, y }));
    this.drag = { point, aim: onBoard && cellAt(onBoard) };
  }
}
