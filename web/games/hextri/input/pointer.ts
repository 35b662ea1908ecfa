import type { ReactiveControllerHost } from "lit";
import type { Field } from "../../../../engine/hextri/board.ts";
import { seatsOn } from "../../../../engine/hextri/fields.ts";
import { isSecondTap } from "../../../ui/double-tap.ts";
import type { Camera } from "../../board/camera.ts";
import { distance, nearestTo, type Point } from "../../board/points.ts";
import { FINGER_LIFT_PX, FINGER_REACH_PX, followPress } from "../../board/press.ts";
import { centreOf, fieldAt, nearestField, WIDTH } from "../art/geometry.ts";
import type { Token } from "../art/tokens.ts";
import type { Scene } from "../board/scene.ts";
import { selectableOn, type Held } from "./actions.ts";
import type { Selection } from "./selection.ts";

/** A tap makes a move at once, so it snaps from less far than a drop, whose target is shown first. */
const TAP_REACH_PX = 22;
const MOUSE_REACH_PX = 16;
/** A dragged piece rides a field above the finger, so a tap that slips must not count as a drag. */
const SLIP_PX = 24;
/** On HEXes narrower than this, a touch is too imprecise, so the first tap only zooms in. */
const MIN_TAPPABLE_PX = 40;

const isSame = (a: Held | undefined, b: Held | undefined): boolean =>
  a?.kind === b?.kind && a?.field === b?.field;

/** Turns taps and drags on the board into changes of the selection. */
export class PointerInput {
  /** Where in the window something is being dragged, and the field that it would land on. */
  drag: { readonly point: Point; readonly field: Field | undefined } | undefined;
  byTouch = false;
  /** Whether the move that is being made was dragged, so that its piece is already where it goes. */
  isDropping = false;
  readonly #host: ReactiveControllerHost;
  readonly #camera: Camera;
  readonly #selection: Selection;
  #scene!: Scene;
  #endPress: (() => void) | undefined;

  constructor(host: ReactiveControllerHost, camera: Camera, selection: Selection) {
    this.#host = host;
    this.#camera = camera;
    this.#selection = selection;
  }

  setScene(scene: Scene): void {
    if (scene.position !== this.#scene?.position) this.cancel();
    this.#scene = scene;
    this.#selection.setPosition(scene.canMove ? scene.position : undefined);
  }

  cancel(): void {
    this.#endPress?.();
    this.drag = undefined;
    this.#host.requestUpdate();
  }

  pressBoard(down: PointerEvent): void {
    const point = this.#camera.toBoard({ x: down.clientX, y: down.clientY });
    if (!point) return;
    const field = (down.target as Element).closest(".handle")?.getAttribute("data-handle");
    // The first tap may have zoomed the board, lit other targets or passed the turn. The second must not act on that.
    const tapped = (): void => (isSecondTap() ? undefined : this.#tap(point));
    this.#press(down, field ? this.#nearestOwn(field, point) : undefined, tapped);
  }

  /** A tap on the reserve is left to its button, which the keyboard presses too. */
  pressReserve(down: PointerEvent): void {
    if (this.#scene.canMove) this.#press(down, { kind: "reserve" }, () => {});
  }

  #press(down: PointerEvent, held: Held | undefined, tapped: () => void): void {
    if (down.button !== 0 || !down.isPrimary) return;
    this.byTouch = down.pointerType === "touch";
    this.#endPress = followPress(down, {
      tapped,
      fingerSlopPx: held && SLIP_PX,
      dragged: held && ((pointer) => this.#dragTo(held, pointer)),
      dropped: held && ((pointer) => this.#drop(held, pointer)),
      cancelled: () => this.cancel(),
    });
  }

  #tap(point: Point): void {
    const { board, canMove, position, view, tokens } = this.#scene;
    const selection = this.#selection;
    const under = fieldAt(board, point);
    const isOwn = (field: Field): boolean => seatsOn(position, field).some((seat) => seat === view.seat);
    const reach = this.byTouch ? TAP_REACH_PX : 0;
    // A piece on a TRI is a small thing to hit, so a finger finds it from a field beside it.
    const nearOwn = this.#near(canMove ? tokens.map(({ field }) => field).filter(isOwn) : [], point, reach);
    const field = under && isOwn(under) ? under : (this.#targetAt(point, reach) ?? nearOwn ?? under);
    if (!field || !canMove) return selection.inspect(field === selection.field ? undefined : field);
    if (selection.targets.some((target) => target.field === field)) {
      const isTooSmall = this.byTouch && this.#camera.cellPx < MIN_TAPPABLE_PX && field !== selection.field;
      return isTooSmall ? selection.zoomTo(field) : selection.goTo(field);
    }

    const own = this.#nearestOwn(field, point);
    if (own) return this.#tapOwn(own, field, point);
    // A tap on a distant field inspects it. A tap on a near one was meant as a move, so it gets a refusal.
    if (!isOwn(field) && this.#isInReach(field)) selection.goTo(field);
    else selection.inspect(field === selection.field ? undefined : field);
  }

  #isInReach(field: Field): boolean {
    const { board } = this.#scene;
    const { held } = this.#selection;
    if (!held?.field) return held !== undefined;
    return distance(centreOf(board, held.field), centreOf(board, field)) < 1.1 * WIDTH;
  }

  /** The first tap picks up. The next puts down, picks up the other token there, or prepares an attack. */
  #tapOwn(own: Held, field: Field, point: Point): void {
    const selection = this.#selection;
    const opponent = selection.held?.field === field ? this.#opponentAt(field, point) : undefined;
    if (opponent !== undefined) selection.prepareAttack({ target: opponent });
    else selection.hold(isSame(own, selection.held) ? undefined : own);
  }

  #dragTo(held: Held, { x, y }: Point): void {
    if (!this.drag) this.#selection.hold(held);
    const point = { x, y: this.byTouch ? y - FINGER_LIFT_PX : y };
    const onBoard = this.#camera.toBoard(point);
    const under = onBoard && fieldAt(this.#scene.board, onBoard);
    const reach = this.byTouch ? FINGER_REACH_PX : MOUSE_REACH_PX;
    // Back on its own field, a piece is put down and must not snap to a neighbour.
    this.drag = {
      point,
      field: under && under === held.field ? under : onBoard && (this.#targetAt(onBoard, reach) ?? under),
    };
    this.#host.requestUpdate();
  }

  #drop(held: Held, pointer: Point): void {
    this.#dragTo(held, pointer);
    const { field, point = pointer } = this.drag ?? {};
    const onBoard = this.#camera.toBoard(point);
    this.cancel();
    if (!field || !onBoard) return;
    if (field === held.field) {
      const opponent = this.#opponentAt(field, onBoard);
      if (opponent !== undefined) this.#selection.prepareAttack({ target: opponent });
      return;
    }
    this.isDropping = true;
    this.#selection.goTo(field);
    this.isDropping = false;
  }

  /** The target under a point, or else the nearest one within so many pixels. */
  #targetAt(point: Point, reachPx: number): Field | undefined {
    const fields = this.#selection.targets.map(({ field }) => field);
    const under = fieldAt(this.#scene.board, point);
    return fields.find((field) => field === under) ?? this.#near(fields, point, reachPx);
  }

  #near(fields: readonly Field[], point: Point, reachPx: number): Field | undefined {
    const { board } = this.#scene;
    const field = nearestField(board, fields, point);
    return field && distance(centreOf(board, field), point) * this.#camera.transform.k <= reachPx
      ? field
      : undefined;
  }

  #tokensOn(field: Field): Token[] {
    return this.#scene.tokens.filter((token) => token.field === field);
  }

  #opponentAt(field: Field, point: Point): number | undefined {
    const seat = nearestTo(point, this.#tokensOn(field), (token) => token)?.seat;
    return seat === this.#scene.view.seat ? undefined : seat;
  }

  /** What the player picks up at a point of a field. Pointing at an opponent picks an ordinary piece, if there is one. */
  #nearestOwn(field: Field, point: Point): Held | undefined {
    const { position, view } = this.#scene;
    const choices = selectableOn(position, field);
    const own = this.#tokensOn(field).filter(({ seat }) => seat === view.seat);
    const kind =
      this.#opponentAt(field, point) === undefined ? nearestTo(point, own, (token) => token)?.kind : "piece";
    return choices.find((held) => held.kind === kind) ?? choices[0];
  }
}
