import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Pause,
  Play,
  type IconNode,
} from "lucide";
import { iconButton } from "../../ui/button.ts";
import { formatNumber } from "../../ui/locale.ts";
import type { Replay } from "./replay.ts";

/** The scrubber and the buttons under it. Their styles are in replay-bar.css. */
export function replayBar(replay: Replay): TemplateResult {
  const { at, last, isPlaying } = replay;
  const step = (icon: IconNode, label: string, caption: string, press: () => void, disabled: boolean) =>
    iconButton({ icon, label, caption, press, disabled, repeats: true });
  const [turn, move] = [msg("Turn", { id: "replay-turn", desc: "A player's turn" }), msg("Move")];
  const toggle = isPlaying ? msg("Pause") : msg("Play");
  return html`<div class="replay" role="group" aria-label=${msg("Replay")}>
    <div class="scrubber">
      <output aria-hidden="true">${at} / ${last}</output>
      <input
        type="range"
        aria-label=${move}
        aria-valuetext=${msg(str`Move ${at} of ${last}`)}
        min="0"
        max=${last}
        .value=${live(String(at))}
        ?disabled=${last === 0}
        @input=${({ target }: Event) => replay.go((target as HTMLInputElement).valueAsNumber)}
      />
      <button
        class="button quiet stacked"
        data-repeats
        aria-label=${msg(str`Speed: ${replay.speed} times`)}
        @click=${() => replay.nextSpeed()}
      >
        <b class="speed">${formatNumber(replay.speed)}×</b>${msg("Speed")}
      </button>
    </div>
    <div class="steps">
      ${step(ChevronFirst, msg("To the start"), msg("Start", { id: "replay-start", desc: "The first position" }), () => replay.go(0), at === 0)}
      ${step(ChevronsLeft, msg("Previous turn"), turn, () => replay.stepTurn(-1), at === 0)}
      ${step(ChevronLeft, msg("Previous move"), move, () => replay.go(replay.at - 1), at === 0)}
      ${iconButton({ icon: isPlaying ? Pause : Play, label: toggle, caption: toggle, press: () => replay.toggle(), disabled: last === 0, classes: "toggle" })}
      ${step(ChevronRight, msg("Next move"), move, () => replay.go(replay.at + 1), at === last)}
      ${step(ChevronsRight, msg("Next turn"), turn, () => replay.stepTurn(1), at === last)}
      ${step(ChevronLast, msg("To the end"), msg("End", { id: "replay-end", desc: "The last position" }), () => replay.toPresent(), !replay.hasChosenMove)}
    </div>
  </div>`;
}
