// What stands beside a puzzle's board: its notes, its buttons and its finish. The styles are in panel.css.
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { ArrowRight, Award, Lightbulb, ListChecks, X, type IconNode } from "lucide";
import type { NamedPuzzle } from "../../../engine/solitaire/puzzles.ts";
import { pathOf, puzzlePath } from "../../data/paths.ts";
import { iconButton } from "../../ui/button.ts";
import { icon } from "../../ui/icon.ts";
import type { Tiles } from "./arranging.ts";
import type { Hinting } from "./hint-controller.ts";
import { unsolvedFrom } from "./progress.ts";
import { describeHint, describeSolving, describeStep } from "./text.ts";

export interface Tool {
  readonly sign: IconNode;
  readonly label: string;
  readonly press: () => void;
  readonly isOff?: boolean;
  readonly isPressed?: boolean;
  readonly classes?: string;
}

/** One that is off keeps the focus, which a disabled button would drop. A square one shows only its sign. */
export function tool({
  sign,
  label,
  press,
  isOff = false,
  isPressed,
  classes = "quiet square",
}: Tool): TemplateResult {
  const isSquare = classes.includes("square");
  return html`<button
    class="button ${classes}"
    title=${isSquare ? label : nothing}
    aria-disabled=${isOff}
    aria-pressed=${isPressed ?? nothing}
    @click=${() => isOff || press()}
  >
    ${icon(sign)}<span class=${isSquare ? "unseen" : ""}>${label}</span>
  </button>`;
}

const note = (sign: IconNode, body: unknown, close?: () => void): TemplateResult =>
  html`<div class="note">
    ${icon(sign)}${body}${close && iconButton({ icon: X, label: msg("Close"), press: close })}
  </div>`;

export const faultsNote = (sentences: readonly string[]): TemplateResult =>
  note(
    ListChecks,
    html`<ul>
      ${sentences.map((sentence) => html`<li>${sentence}</li>`)}
    </ul>`,
  );

export function hintingText(hinting: Hinting, laid: Tiles): string {
  if (hinting.status === "found")
    return (hinting.isTouched ? describeStep : describeHint)(hinting.hint, laid);
  return hinting.status === "failed"
    ? msg("The solver could not be loaded. Check the connection, and try again.")
    : msg("Looking for a way on from your tiles…");
}

export const hintNote = (hinting: Hinting, laid: Tiles, close: () => void): TemplateResult =>
  note(Lightbulb, html`<p>${hintingText(hinting, laid)}</p>`, close);

export function finish(puzzle: NamedPuzzle, hints: number): TemplateResult {
  const next = unsolvedFrom(puzzle);
  return html`<section class="finish" aria-labelledby="solved">
    ${icon(Award)}
    <div>
      <h2 id="solved">${next ? msg("Solved!") : msg("You have solved them all!")}</h2>
      <p class="soft">${describeSolving(hints)}</p>
    </div>
    <a class="next button primary" href=${next ? puzzlePath(next.id) : pathOf("puzzles")}>
      ${next ? msg("Next puzzle") : msg("All puzzles")}${icon(ArrowRight)}
    </a>
  </section>`;
}
