// The rules page's pictures. The engine computes the moves and results that they show.
import { html, type TemplateResult } from "lit";
import type { Hex } from "../../../../engine/hextri/layouts.ts";
import type { Move } from "../../../../engine/hextri/notation.ts";
import type { HextriPosition } from "../../../../engine/hextri/position.ts";
import { play } from "../../../../engine/hextri/turn.ts";
import { illustrated, linkable } from "../../rulebook/parts.ts";
import { endangered } from "../board/scene.ts";
import "../art/hextri-picture.ts";
import type { Picture } from "../art/hextri-picture.ts";
import { targetsOf, type Held } from "../input/actions.ts";
import { position, startPosition } from "./example-positions.ts";

/** H1 and H2 side by side, and H3 below them. T7 lies between all three. */
const TRIO: readonly Hex[] = [
  { q: 0, r: 0, value: 2 },
  { q: 1, r: 0, value: 3 },
  { q: 0, r: 1, value: 1 },
];
const PAIR = TRIO.slice(0, 2);

const holding = (shown: HextriPosition, held: Held): Picture => ({
  position: shown,
  targets: targetsOf(shown, held, "two"),
});

const after = (before: HextriPosition, ...recent: Move[]): Picture => ({
  position: recent.reduce((shown, move) => play(shown, move, undefined), before),
  recent,
});

const withWarnings = (shown: HextriPosition): Picture => ({
  position: shown,
  endangered: endangered(shown),
});

const almostEncircled = position(PAIR, ["H2", "T1", "T3", "T4", "T6", "T9"], ["H1", "H1"], { H2: 1 });

const DIAGRAMS = {
  fields: { position: position(TRIO, ["H1", "H1", "H1", "T9"], ["H2", "T8"], { H1: 3, H2: 11 }) },
  blocked: { position: position(PAIR, ["H1", "H2"], ["T5", "H2", "H2"], { H1: 2, H2: 4 }) },
  opening: holding(startPosition("classic"), { kind: "reserve" }),
  produce: after(position(PAIR, ["H1", "H1", "H1"], [], {}), { type: "produce", on: "H1" }),
  step: holding(position(TRIO, ["T13", "T7"], [], { T13: 2 }), { kind: "piece", field: "T7" }),
  enter: holding(position(PAIR, ["H1"], [], { H1: 2 }), { kind: "reserve" }),
  leader: holding(position(TRIO, ["H1"], [], { H1: 1 }), { kind: "leader", field: "H1" }),
  battle: { position: position(PAIR, ["H1", "H2", "T4", "T7"], ["H2", "H2", "H2"], { H1: 3 }) },
  crystal: after(
    position(TRIO, ["H2", "H2", "H2", "T9"], [], { H2: 10 }),
    { type: "break", on: "H2" },
    { type: "step", from: "H2", to: "T4" },
    { type: "step", from: "T9", to: "H3" },
  ),
  cornered: withWarnings(position(TRIO, ["H1", "H2", "T9"], ["T7"], { H1: 1 })),
  names: { position: position(TRIO, [], [], {}), hasNames: true },
  nearlyEncircled: withWarnings(almostEncircled),
  encircled: after(almostEncircled, { type: "lead", from: "H2", to: "T7" }),
} as const satisfies Record<string, Picture>;

type Name = keyof typeof DIAGRAMS;

export const withDiagram = (name: Name, caption: string, ...text: unknown[]): TemplateResult =>
  illustrated(html`<hextri-picture .picture=${DIAGRAMS[name]}></hextri-picture>`, caption, text);

/** A rule that a URL fragment can link to, beside its diagram. */
export const ruleWithDiagram = (
  id: string,
  name: Name,
  caption: string,
  ...text: unknown[]
): TemplateResult => linkable(id, withDiagram(name, caption, ...text));
