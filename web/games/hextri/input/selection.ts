import type { ReactiveControllerHost } from "lit";
import type { Field } from "../../../../engine/hextri/board.ts";
import type { BrokenRule } from "../../../../engine/hextri/legality.ts";
import { priceOf } from "../../../../engine/hextri/moves.ts";
import type { Attack, Move } from "../../../../engine/hextri/notation.ts";
import { openingOn } from "../../../../engine/hextri/openings.ts";
import type { HextriPosition, Opening } from "../../../../engine/hextri/position.ts";
import { settings } from "../../../data/storage/settings.ts";
import {
  attacksOf,
  bestAttack,
  mustOpen,
  openingsOffered,
  payersOf,
  targetsOf,
  refusalFor,
  withPayer,
} from "./actions.ts";
import type { Held, Target } from "./actions.ts";

/** The state of a move that is being put together. Pointer, keyboard and buttons all change it. */
export class Selection {
  /** The field whose details are shown. Spectators can inspect fields too. */
  field: Field | undefined;
  held: Held | undefined;
  targets: readonly Target[] = [];
  opening: Opening | undefined;
  /** The attack that the battle panel shows. */
  attack: Attack | undefined;
  refused: Pick<BrokenRule, "code" | "field"> | undefined;
  readonly #host: ReactiveControllerHost;
  readonly #send: (move: Move) => void;
  /** The position in which this screen is to move, if it is. */
  #position: HextriPosition | undefined;
  #wantedPayer: Field | undefined;
  #unconfirmed: Move | undefined;

  constructor(host: ReactiveControllerHost, send: (move: Move) => void) {
    this.#host = host;
    this.#send = send;
  }

  /** A move that waits to be confirmed. Its payer can still be changed. */
  get proposed(): Move | undefined {
    const position = this.#position;
    return position && this.#unconfirmed && withPayer(position, this.#unconfirmed, this.#wantedPayer);
  }

  /** The attacks that what is held can afford. */
  get attacks(): Attack[] {
    return this.#position && this.held ? attacksOf(this.#position, this.held) : [];
  }

  /** The fields that could pay for what is about to be done, the best first. */
  get payers(): Field[] {
    const action =
      this.attack ?? this.#unconfirmed ?? this.targets.find((target) => priceOf(target.action) > 0)?.action;
    return this.#position && action ? payersOf(this.#position, action) : [];
  }

  get payer(): Field | undefined {
    const { payers } = this;
    return payers.find((field) => field === this.#wantedPayer) ?? payers[0];
  }

  setPosition(position: HextriPosition | undefined): void {
    if (position === this.#position) return;
    this.#position = position;
    this.#wantedPayer = undefined;
    this.opening = position && mustOpen(position) ? openingsOffered(position)[0] : undefined;
    this.inspect(undefined);
  }

  inspect(field: Field | undefined): void {
    this.hold(this.opening ? { kind: "reserve" } : undefined);
    this.field = field;
  }

  hold(held: Held | undefined): void {
    this.held = held;
    this.field = held?.field;
    this.targets = this.#position && held ? targetsOf(this.#position, held, this.opening) : [];
    this.attack = this.#unconfirmed = this.refused = undefined;
    this.#host.requestUpdate();
  }

  /** Zooms in on a field without putting down what is held. */
  zoomTo(field: Field): void {
    this.field = field;
    this.#host.requestUpdate();
  }

  pickOpening(opening: Opening): void {
    this.opening = opening;
    this.inspect(undefined);
  }

  nextPayer(): void {
    const { payers, payer = "" } = this;
    this.#wantedPayer = payers[(payers.indexOf(payer) + 1) % payers.length];
    this.#host.requestUpdate();
  }

  /** Opens the battle panel, or changes it. What is not given is chosen for the best chance. */
  prepareAttack({ target, stake }: Partial<Attack> = {}): void {
    const fitting = this.attacks.filter(
      (attack) => attack.target === (target ?? attack.target) && attack.stake === (stake ?? attack.stake),
    );
    this.attack = this.#position && bestAttack(this.#position, fitting);
    this.refused = this.attack ? undefined : { code: "not-enough-mana" };
    this.#host.requestUpdate();
  }

  /** Takes what is held to a field, or shows why not. */
  goTo(field: Field): void {
    const position = this.#position;
    if (!position || !this.held) return;
    const target = this.targets.find((found) => found.field === field);
    if (target) return this.make(target.action);
    this.attack = this.#unconfirmed = undefined;
    this.refused = refusalFor(position, this.held, field);
    // A field of another opening switches to that opening first, so that the first player sees what they are picking.
    const opening = this.opening && !this.refused && openingOn(position, field);
    if (opening) this.pickOpening(opening);
    this.#host.requestUpdate();
  }

  make(action: Move): void {
    this.propose(action);
    // An attack has been confirmed in its panel.
    if (settings().confirm !== "all" || action.type === "attack") this.confirm();
  }

  propose(action: Move): void {
    this.inspect(undefined);
    this.#unconfirmed = action;
    this.#wantedPayer = action.pay ?? this.#wantedPayer;
  }

  confirm(): void {
    const move = this.proposed;
    this.inspect(undefined);
    if (move) this.#send(move);
  }
}
