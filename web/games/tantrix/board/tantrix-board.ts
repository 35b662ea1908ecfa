import { localized } from "@lit/localize";
import { html, LitElement, nothing, svg, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import { CENTRE, cellName } from "../../../../engine/hex.ts";
import { formatMove, parseMove } from "../../../../engine/tantrix/notation.ts";
import { handOf, type TantrixPosition } from "../../../../engine/tantrix/position.ts";
import { settings, settingsChanges } from "../../../data/storage/settings.ts";
import { fire } from "../../../ui/fire.ts";
import { lastKeyedOn } from "../../../ui/focus.ts";
import { guard } from "../../../ui/guard.ts";
import { sheets } from "../../../ui/styles/sheets.ts";
import { Camera } from "../../board/camera.ts";
import { MoveChooserController } from "../../board/move-chooser-controller.ts";
import { translate } from "../../board/points.ts";
import { followPress } from "../../board/press.ts";
import viewportStyles from "../../board/viewport.css?inline";
import { fitButton, world } from "../../board/viewport.ts";
import { isInPlay, type BoardView } from "../../kit.ts";
import artStyles from "../art/board-art.css?inline";
import * as art from "../art/board-art.ts";
import { aimMark, draggedTile, followDrag } from "../input/tile-gesture.ts";
import { prepareFlight } from "./fly-in.ts";
import { frameScene } from "./framing.ts";
import { centreOf, translateTo, WIDTH } from "../geometry.ts";
import { Gesture, type Refused } from "./move-gesture.ts";
import { confirmButton, cursorName, message, turnSteps } from "./overlays.ts";
import { Keyboard } from "./move-keyboard.ts";
import { asMove } from "../placing.ts";
import { sceneOf, type Scene } from "./scene.ts";
import seatStyles from "./seats.css?inline";
import { bagContents, bagCount, player, seats, type Tracing } from "./seats.ts";
import styles from "./tantrix-board.css?inline";
import tileStyles from "../art/tile-art.css?inline";
import { HEXAGON, tileArt } from "../art/tile-art.ts";
import toolStyles from "./tile-counts.css?inline";
import { Tools } from "./tile-counts.ts";
import trayStyles from "./hand.css?inline";
import { arranged, ownHand } from "./hand.ts";

/** The Tantrix board with the hands and the bag. It is told a position, and fires `move` and `refused`. */
@customElement("tantrix-board")
@localized()
export class TantrixBoard extends LitElement {
  static override styles = sheets(
    viewportStyles,
    tileStyles,
    artStyles,
    seatStyles,
    trayStyles,
    toolStyles,
    styles,
  );

  @property({ attribute: false }) view!: BoardView<TantrixPosition>;
  @state() private hovered: number | undefined;
  @state() private pinned: number | undefined;
  /** A tap on a finished board shows it without the scoring lines, and another with them again. */
  @state() private isPlain = false;
  @query(".board") private boardElement!: SVGSVGElement;

  readonly #camera = new Camera(this, WIDTH);
  readonly #gesture: Gesture = new Gesture(this, this.#camera, {
    settled: () => this.#confirm(),
    moved: () => followDrag(this.renderRoot, this.#gesture, this.#camera),
  });
  readonly #tools = new Tools(this);
  readonly #keyboard = new Keyboard(this, this.#camera, this.#gesture, {
    scene: () => this.#scene,
    tray: () => this.#ownTiles,
    confirm: () => this.#confirm(),
    inspect: (cell) => this.#tools.tap(centreOf(cell)),
  });
  readonly #chooser = new MoveChooserController(this, this.#keyboard.walk, async () => {
    const { inWords } = await import("./text-board.ts");
    return () => inWords(this.#scene);
  });
  #scene!: Scene;
  /** Each seat's tiles in the order in which the tray has shown them. */
  readonly #trays = new Map<number, readonly number[]>();
  #fly: ((scale: number) => void) | undefined;
  #confirmed: number | undefined;
  #reported: Refused | undefined;

  constructor() {
    super();
    this.addController(settingsChanges.controller(this));
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("view")) {
      const before: Scene | undefined = this.#scene;
      const scene = (this.#scene = sceneOf(this.view));
      const { seat, position, hint } = this.view;
      if (seat !== undefined)
        this.#trays.set(seat, arranged(handOf(position, seat), this.#trays.get(seat) ?? []));
      // In a study the next position is not this game's next, so a tile that was being tried has no place in it.
      if (this.view.isStudied && position !== before?.view.position) this.#gesture.takeBack();
      this.#gesture.follow(scene.hand);
      this.#tools.follow(scene);
      const hinted = hint && hint !== before?.view.hint && parseMove(hint.move);
      if (hinted) this.#gesture.propose(hinted);

      const laid = before?.board.length === scene.board.length - 1 ? scene.board.at(-1)?.tile : undefined;
      if (laid !== undefined && laid !== this.#confirmed) this.#fly = prepareFlight(this.renderRoot, laid);
      this.#confirmed = undefined;
    }
    frameScene(this.#camera, this.#scene, this.#gesture);
  }

  override firstUpdated(): void {
    this.#camera.attach(this.boardElement, ".draft");
    this.#keyboard.walk.attach(this.boardElement);
    if (isInPlay(this.view)) this.#keyboard.walk.greet();
  }

  override updated(): void {
    this.#fly?.(this.#camera.transform.k);
    this.#fly = undefined;
    const { refused } = this.#gesture;
    if (refused && refused !== this.#reported) fire(this, "refused", refused.rule.code);
    this.#reported = refused;
  }

  override render(): TemplateResult {
    const scene = this.#scene;
    const gesture = this.#gesture;
    const camera = this.#camera;
    const tracing = this.#tracing;
    return html`
      <div class="play">
        <div class="viewport">
          ${aimMark(gesture, camera)} ${this.#tiles()}
          ${this.#keyboard.walk.board(this.#layers(), this.#pressBoard)} ${turnSteps(scene)}
          ${cursorName(this.#keyboard.walk.at?.name)}
          <div class="corner">
            <button class="bag-button" popovertarget="bag" ?hidden=${scene.view.position.toMove === null}>
              <span class="chip">${bagCount(scene)}</span>
            </button>
            ${this.#tools.button()} ${this.#chooser.button()} ${fitButton(camera)}
          </div>
          ${confirmButton(scene, gesture, camera, this.#confirm)}
          ${(gesture.held === undefined && this.#tools.fitting()) || message(scene, gesture, this.#keyboard.walk.at !== undefined)}
        </div>
        ${this.#tray(tracing)}
      </div>
      ${guard([scene, this.pinned], () => seats(scene, tracing))}
      <div id="bag" class="card" popover>${guard([scene], () => bagContents(scene))}</div>
      ${draggedTile(gesture, camera)} ${this.#chooser.list(this.#make, (code) => fire(this, "refused", code))}
    `;
  }

  /** Apart from the marks, so that a browser need not go through every tile when a mark changes. */
  #tiles(): TemplateResult {
    const { board, recent, view } = this.#scene;
    const layers = (): unknown => [
      art.tilesLayer(board),
      art.recentLayer(view.position.toMove === null ? [] : recent),
    ];
    return html`<div class="layout" aria-hidden="true">
      <svg>${world(this.#camera, guard([this.#scene], layers))}</svg>
    </div>`;
  }

  #layers(): TemplateResult {
    const scene = this.#scene;
    const { held, targets, drag, refused } = this.#gesture;
    const isOver = scene.view.position.toMove === null;
    const traced = held === undefined ? (this.hovered ?? this.pinned) : undefined;
    const chains = (): Scene["chains"] =>
      scene.chains.filter((_, seat) => (traced === undefined ? isOver && !this.isPlain : seat === traced));
    return svg`
      ${scene.board.length === 0 ? art.outlineLayer([CENTRE]) : nothing}
      ${this.#tools.sidesLayer()}
      ${art.targetsLayer(settings().lightTargets ? targets : [])}
      ${guard([scene], () => art.forcedLayer(scene.dots))}
      <g style=${styleMap({ "--zoom": this.#camera.transform.k })}>
        ${guard([scene, traced, this.isPlain], () => art.tracesLayer(scene.board, chains()))}
        ${this.#tools.countsLayer()} ${this.#worseMove()}
        ${this.#draft()} ${refused && !drag ? art.refusalLayer(refused.rule, refused.cell) : nothing}
        ${art.spotlightLayer(scene.spotlight)}
        ${this.#keyboard.walk.cursor((spot) => ({ d: HEXAGON, transform: translate(spot) }))}
      </g>
    `;
  }

  /** Beside a review's better move, the one that was played. */
  #worseMove(): unknown {
    const played = this.#gesture.draft && parseMove(this.view.hint?.betterThan ?? "");
    return played ? art.crossedOut(played) : nothing;
  }

  #draft(): unknown {
    const { draft, drag, canConfirm } = this.#gesture;
    if (!draft) return nothing;
    const classes = classMap({ draft: true, tried: !canConfirm, away: drag !== undefined });
    return keyed(
      `${draft.tile} ${cellName(draft)}`,
      svg`<g class=${classes} data-move=${formatMove(asMove(draft))} transform=${translateTo(draft)}>
        <path class="halo" d=${HEXAGON} />${tileArt(draft)}
      </g>`,
    );
  }

  #tray(tracing: Tracing): unknown {
    const { seat } = this.view;
    if (seat === undefined) return nothing;
    const actions = { confirm: this.#confirm, pickUp: this.#pickUp };
    return html`<div class="tray">
      ${ownHand(this.#scene, this.#gesture, this.#ownTiles, actions)}
      ${player(this.#scene, seat, tracing, false)}
    </div>`;
  }

  get #ownTiles(): readonly number[] {
    return this.#trays.get(this.view.seat ?? -1) ?? [];
  }

  get #tracing(): Tracing {
    return {
      pinned: this.pinned,
      hover: (seat) => (this.hovered = seat),
      toggle: (seat) => (this.pinned = this.pinned === seat ? undefined : seat),
    };
  }

  #pressBoard(down: PointerEvent): void {
    const { draft } = this.#gesture;
    if (draft && (down.target as Element).closest(".draft")) return this.#gesture.pressTile(down, draft.tile);
    if (down.button !== 0 || !down.isPrimary) return;
    followPress(down, {
      tapped: (point) => {
        this.isPlain = this.view.position.toMove === null && !this.isPlain;
        this.pinned = undefined;
        this.#tools.tap(this.#gesture.held === undefined ? this.#camera.toBoard(point) : undefined);
        this.#gesture.tapBoard(point, down.pointerType === "touch");
      },
    });
  }

  readonly #confirm = (): void => {
    const move = this.#gesture.confirm();
    if (!move) return;
    this.#confirmed = move.tile;
    this.pinned = undefined;
    fire(this, "move", formatMove(move));
  };

  /** A screen reader on a phone presses a tile with no key, and has none to walk the board with. */
  readonly #pickUp = (tile: number): void =>
    lastKeyedOn() ? this.#keyboard.pickUp(tile) : void this.#chooser.open(`${tile}@`);

  /** A move that was typed or chosen from the list is meant, and needs no confirming. */
  readonly #make = (move: string): void => {
    this.#gesture.takeBack();
    fire(this, "move", move);
  };
}
