import { msg } from "@lit/localize";
import type { LitElement, ReactiveController } from "lit";
import type { Field } from "../../../../engine/hextri/board.ts";
import { hasActed } from "../../../../engine/hextri/crystal.ts";
import { occupiedFields } from "../../../../engine/hextri/fields.ts";
import type { Move } from "../../../../engine/hextri/notation.ts";
import { moverOf, sideOf } from "../../../../engine/hextri/position.ts";
import { announce } from "../../../ui/announce.ts";
import { lastKeyedOn } from "../../../ui/focus.ts";
import { isOnControl, letterOf, pageKeys, type Shortcuts } from "../../../ui/shortcuts.ts";
import type { Camera } from "../../board/camera.ts";
import { KeyboardCursor, type CursorStop } from "../../board/keyboard-cursor.ts";
import { isInPlay } from "../../kit.ts";
import { explainRule } from "../text/refusals.ts";
import { attacksOf, hexAction, selectableOn, type Held } from "./actions.ts";
import { centreOf, nearestField } from "../art/geometry.ts";
import type { PointerInput } from "./pointer.ts";
import type { Scene } from "../board/scene.ts";
import type { Selection } from "./selection.ts";
import {
  describeDangers,
  describeSelection,
  describeSides,
  describeCursorField,
} from "../text/screen-reader.ts";

const shortcuts = (): Shortcuts => ({
  title: msg("HEX-TRI Duels"),
  rows: [
    [["L"], msg("Pick up your leader")],
    [["R"], msg("Pick up a piece from your reserve")],
    [["P"], msg("Produce mana")],
    [["A"], msg("Prepare an attack")],
    [["F"], msg("Pay from another field")],
    [["C"], msg("Break a crystal")],
    [["E"], msg("End the crystal turn")],
    [["Esc"], msg("Put down what you hold")],
    [["S"], msg("Hear the scores")],
  ],
});

/** Drives the same selection as a pointer does, and announces each change to a screen reader. */
export class KeyboardInput implements ReactiveController {
  readonly cursor: KeyboardCursor;
  readonly #host: LitElement;
  readonly #pointer: PointerInput;
  readonly #selection: Selection;
  readonly #scene: () => Scene;
  #lastAnnounced: string | undefined;
  #view: Scene["view"] | undefined;
  #wasPanelOpen = false;

  constructor(
    host: LitElement,
    camera: Camera,
    pointer: PointerInput,
    selection: Selection,
    scene: () => Scene,
  ) {
    this.#host = host;
    this.#pointer = pointer;
    this.#selection = selection;
    this.#scene = scene;
    const stopAt = (name: Field): CursorStop => ({ name, ...centreOf(scene().board, name) });
    this.cursor = new KeyboardCursor(host, camera, {
      spots: () => [...scene().board.fields.keys()].map(stopAt),
      stops: () => this.#stops.map(stopAt),
      describe: ({ name }) => describeCursorField(scene(), selection, name),
      press: ({ name }) => this.#press(name),
    });
    host.addController(this);
    host.addController(pageKeys((event) => this.#key(event), shortcuts));
  }

  hostUpdated(): void {
    const scene = this.#scene();
    const { view, hinted, canMove } = scene;
    if (hinted && view.hint !== this.#view?.hint && !view.isStudied && lastKeyedOn()) {
      this.#selection.propose(hinted);
      this.cursor.lead(undefined);
    }
    if (canMove && view.position !== this.#view?.position && isInPlay(view))
      describeDangers(scene).forEach(announce);
    this.#view = view;
    if (!this.#pointer.drag) this.#announceSelection();
    const isPanelOpen = this.#selection.attack !== undefined;
    if (isPanelOpen && !this.#wasPanelOpen && this.cursor.at)
      this.#host.renderRoot.querySelector<HTMLElement>(".panel .primary")?.focus();
    this.#wasPanelOpen = isPanelOpen;
  }

  #announceSelection(): void {
    const text = describeSelection(this.#scene(), this.#selection);
    if (text && text !== this.#lastAnnounced) announce(text);
    this.#lastAnnounced = text;
  }

  get #stops(): Field[] {
    const { position, board, view } = this.#scene();
    const { targets } = this.#selection;
    const fields =
      targets.length > 0 ? targets.map(({ field }) => field) : position.sides.flatMap(occupiedFields);
    return [...fields, ...(view.spotlight ?? []).filter((field) => board.fields.has(field))];
  }

  /** On the player's own field, each press picks up the next thing there, and the last puts it down. */
  #press(field: Field): void {
    const { position, canMove } = this.#scene();
    const selection = this.#selection;
    const { held, targets, proposed } = selection;
    this.#pointer.byTouch = false;
    if (proposed) return selection.confirm();
    if (!canMove) return selection.inspect(field);
    if (targets.some((target) => target.field === field)) return selection.goTo(field);
    const own = selectableOn(position, field);
    if (own.length === 0) return held ? this.#refuse(field) : selection.inspect(field);
    selection.hold(own[own.findIndex(({ kind }) => held?.field === field && held.kind === kind) + 1]);
    if (!selection.held) announce(msg("You hold nothing."));
  }

  /** A screen reader does not repeat an alert that is already shown, so a repeated refusal is announced. */
  #refuse(field: Field): void {
    const before = this.#selection.refused?.code;
    this.#selection.goTo(field);
    if (before && before === this.#selection.refused?.code) announce(explainRule(before) ?? "");
  }

  #pickUp(held: Held | undefined): boolean {
    if (!held) return false;
    const { board } = this.#scene();
    this.#pointer.byTouch = false;
    this.#selection.hold(held);
    this.#announceSelection();
    const targets = this.#selection.targets.map(({ field }) => field);
    const field = held.field ?? nearestField(board, targets, this.cursor.at ?? { x: 0, y: 0 });
    this.cursor.enter(field ? centreOf(board, field) : undefined);
    return true;
  }

  /** A stray letter must not cost a turn, so it only proposes a move unless the cursor is on the move's field. */
  #make(action: Move | undefined): boolean {
    if (!action) return false;
    const { at } = this.cursor;
    const isMeant = at && (!("on" in action) || action.on === (this.#selection.held?.field ?? at.name));
    if (isMeant) this.#selection.make(action);
    else {
      this.#selection.propose(action);
      this.cursor.resume();
    }
    return true;
  }

  /** Attacks with what is held, or else with any piece that can: on the cursor's field first, and a piece before the leader. */
  #prepareAttack(): boolean {
    const { position } = this.#scene();
    const fields = [this.cursor.at?.name ?? [], occupiedFields(sideOf(position, moverOf(position)))].flat();
    const attacker = [
      this.#selection.held ?? [],
      fields.flatMap((field) => selectableOn(position, field).toReversed()),
    ]
      .flat()
      .find((held) => attacksOf(position, held).length > 0);
    if (!attacker?.field) return false;
    this.#selection.hold(attacker);
    this.cursor.lead(centreOf(this.#scene().board, attacker.field));
    this.cursor.resume();
    this.#selection.prepareAttack();
    return true;
  }

  /** A letter's action, which returns whether it was possible. */
  #actionOf(letter: string | undefined): (() => boolean) | undefined {
    const { position } = this.#scene();
    const selection = this.#selection;
    const onHex = (type: "produce" | "break"): boolean =>
      this.#make(
        hexAction(position, type, selection.held?.field ?? this.cursor.at?.name) ??
          (selection.held?.field ? undefined : hexAction(position, type)),
      );
    const leader = (): Held | undefined => {
      const field = sideOf(position, moverOf(position)).leader;
      return field
        ? selectableOn(position, field).find(({ kind }) => kind === "leader")
        : { kind: "reserve" };
    };
    return new Map([
      ["l", () => this.#pickUp(leader())],
      ["r", () => sideOf(position, moverOf(position)).reserve > 0 && this.#pickUp({ kind: "reserve" })],
      ["p", () => onHex("produce")],
      ["c", () => onHex("break")],
      ["a", () => this.#prepareAttack()],
      ["f", () => selection.payers.length > 1 && (selection.nextPayer(), true)],
      ["e", () => this.#make(position.crystal && hasActed(position.crystal) ? { type: "end" } : undefined)],
    ]).get(letter ?? "");
  }

  #key(event: KeyboardEvent): boolean {
    const letter = letterOf(event);
    const action = this.#actionOf(letter);
    if (action) {
      if (!event.repeat && !(this.#scene().canMove && action()))
        announce(msg("That cannot be done just now."));
    } else if (letter === "s") announce(describeSides(this.#scene()).join(" "));
    else if (event.key === "Enter" && this.#selection.proposed && !isOnControl(event))
      this.#selection.confirm();
    else return event.key === "Escape" && this.#escape();
    return true;
  }

  #escape(): boolean {
    const { attack, held, field, opening, proposed } = this.#selection;
    if (!proposed && !field && (!held || opening)) return false;
    this.#pointer.cancel();
    if (attack) this.#selection.hold(held);
    else this.#selection.inspect(undefined);
    if (!this.#selection.held) announce(msg("You hold nothing."));
    return true;
  }
}
