import { localized } from "@lit/localize";
import { html, LitElement, nothing, svg, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { formatMove, type Move } from "../../../engine/hextri/notation.ts";
import { openingOn } from "../../../engine/hextri/openings.ts";
import type { HextriPosition } from "../../../engine/hextri/position.ts";
import { settings } from "../../data/storage/settings.ts";
import { fire } from "../../ui/fire.ts";
import { guard } from "../../ui/guard.ts";
import choiceStyles from "../../ui/styles/choices.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import { Camera } from "../board/camera.ts";
import { MoveChooserController } from "../board/move-chooser-controller.ts";
import { draggedTo } from "../board/points.ts";
import viewportStyles from "../board/viewport.css?inline";
import { fitButton } from "../board/viewport.ts";
import { isInPlay, type BoardView } from "../kit.ts";
import panelStyles from "./battle-panel.css?inline";
import { battlePanel } from "./battle-panel.ts";
import artStyles from "./board-art.css?inline";
import { DieRoll, moveBetween } from "./die.ts";
import { frameScene } from "./framing.ts";
import { outlineOf, WIDTH } from "./geometry.ts";
import { Gesture } from "./gesture.ts";
import guidanceStyles from "./guidance.css?inline";
import { caption, footnotes, hintCaption, thrownDie, turnWheel } from "./guidance.ts";
import styles from "./hextri-board.css?inline";
import { Keyboard } from "./keyboard.ts";
import { layers } from "./layers.ts";
import { moveOf } from "./narration.ts";
import { colourOf, leaderArt, pieceArt, sign } from "./piece-art.ts";
import { sceneOf, type Scene } from "./scene.ts";
import seatStyles from "./seats.css?inline";
import { seats } from "./seats.ts";
import { Selection } from "./selection.ts";
import { slide } from "./slide.ts";
import trayStyles from "./tray.css?inline";
import { tray } from "./tray.ts";

/** On HEXes narrower than this, names are left out and prices are enlarged. */
const LEGIBLE_PX = 92;
/** Room for the last move in words and for the crystal, so that neither hides a piece. */
const MARGIN_PX = { top: 58, bottom: 40 };

/** The HEX-TRI board with its players and the mover's controls. It is told a position, and fires `move` and `refused`. */
@customElement("hextri-board")
@localized()
export class HextriBoard extends LitElement {
  static override styles = sheets(
    choiceStyles,
    viewportStyles,
    artStyles,
    guidanceStyles,
    seatStyles,
    trayStyles,
    panelStyles,
    styles,
  );

  @property({ attribute: false }) view!: BoardView<HextriPosition>;
  @query(".board") private boardElement!: SVGSVGElement;

  readonly #camera = new Camera(this, WIDTH, MARGIN_PX);
  readonly #roll = new DieRoll(this);
  readonly #selection = new Selection({
    changed: () => this.requestUpdate(),
    made: (move) => this.#send(move),
    wantsConfirming: () => settings().confirm === "all",
  });
  readonly #gesture = new Gesture(this, this.#camera, this.#selection);
  readonly #keyboard = new Keyboard(this, this.#camera, this.#gesture, this.#selection, () => this.#scene);
  readonly #chooser = new MoveChooserController(this, this.#keyboard.walk, async () => {
    const { inWords } = await import("./in-words.ts");
    return () => inWords(this.#scene);
  });
  #scene!: Scene;
  #arriving: { readonly seat: number; readonly move: Move } | undefined;
  #wasDropped = false;
  #hasJumped = false;
  #reported: Selection["refused"];

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("view")) this.#roll.follow(this.view);
    const view = this.#roll.view ?? this.view;
    const before: Scene | undefined = this.#scene;
    if (view !== before?.view) {
      this.#scene = sceneOf(view);
      this.#gesture.follow(this.#scene);
      const { hinted } = this.#scene;
      const opening =
        hinted?.type === "open" && view.hint !== before?.view.hint && openingOn(view.position, hinted.to);
      if (opening) this.#selection.pickOpening(opening);
      const played = moveBetween(before?.view, view);
      const move = before?.pending ? undefined : (this.#scene.pending ?? (played && moveOf(played)));
      const seat = before?.position.toMove ?? 0;
      this.#arriving = move && !this.#wasDropped ? { seat, move } : undefined;
      this.#wasDropped = false;
      this.#hasJumped =
        before !== undefined && !played && !before.pending && view.position !== before.view.position;
    }
    frameScene(this.#camera, this.#scene, this.#selection, this.#gesture.byFinger);
  }

  override firstUpdated(): void {
    this.#camera.attach(this.boardElement, ".grip");
    this.#keyboard.walk.attach(this.boardElement);
    if (isInPlay(this.view)) this.#keyboard.walk.greet();
  }

  override updated(): void {
    if (this.#arriving) slide(this.renderRoot, this.#scene, this.#arriving.seat, this.#arriving.move);
    this.#arriving = undefined;
    const { refused } = this.#selection;
    if (refused && refused !== this.#reported) fire(this, "refused", refused.code);
    this.#reported = refused;
  }

  override render(): TemplateResult {
    const [scene, selection, camera] = [this.#scene, this.#selection, this.#camera];
    const { seat } = scene.view;
    const { walk } = this.#keyboard;
    const cursor = walk.cursor(({ name }) => ({ d: outlineOf(scene.board, name) }));
    return html`
      <div class="play">
        <div class="viewport">
          ${walk.board(
            svg`<g aria-hidden="true">${layers(scene, selection, this.#gesture.drag?.aim)}${cursor}</g>`,
            (down) => this.#gesture.pressBoard(down),
            {
              classes: { nameless: camera.cellPx < LEGIBLE_PX, jumped: this.#hasJumped },
              style: { "--boost": Math.max(1, LEGIBLE_PX / camera.cellPx) },
            },
          )}
          ${guard([scene], () => [turnWheel(scene.position), this.#caption()])}
          <div class="corner">${this.#chooser.button()}${fitButton(camera)}</div>
          ${footnotes(scene, selection)} ${thrownDie(scene, this.#roll.landed, camera)}
        </div>
        ${seat === undefined ? nothing : tray(scene, seat, selection, this.#gesture)}
        ${battlePanel(scene.position, selection)}
      </div>
      ${guard([scene], () => seats(scene))} ${this.#dragged()}
      ${this.#chooser.list(this.#make, (code) => fire(this, "refused", code))}
    `;
  }

  #caption(): unknown {
    const { hinted } = this.#scene;
    return hinted ? hintCaption(this.#scene, hinted, () => this.#send(hinted)) : caption(this.#scene);
  }

  #dragged(): unknown {
    const { held, opening } = this.#selection;
    const { drag } = this.#gesture;
    const { position } = this.#scene;
    if (!held || !drag || position.toMove === null) return nothing;
    const colour = colourOf(position, position.toMove);
    const style = styleMap({ transform: draggedTo(drag.point) });
    return html`<div class="dragged" style=${style}>
      ${sign(held.kind === "leader" || opening ? leaderArt(colour) : pieceArt(colour))}
    </div>`;
  }

  #send(move: Move): void {
    this.#wasDropped = this.#gesture.isDropping;
    fire(this, "move", formatMove(move));
  }

  /** A move that was typed or chosen from the list is meant, and needs no confirming. */
  readonly #make = (move: string): void => {
    this.#selection.lookAt(undefined);
    fire(this, "move", move);
  };
}
