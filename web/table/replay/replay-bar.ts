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
import type { Replay } from "./replay.ts";

/** The scrubber, with any `extras` beside it, and the buttons under it. Their styles are in replay-bar.css. */
export function replayBar(replay: Replay, extras?: unknown): TemplateResult {
  const { at, last } = replay;
  const back = (icon: IconNode, label: string, press: () => void): TemplateResult =>
    iconButton({ icon, label, press, repeats: true, disabled: at === 0 });
  const on = (icon: IconNode, label: string, press: () => void): TemplateResult =>
    iconButton({ icon, label, press, repeats: true, disabled: at === last });
  return html`<div class="replay" role="group" aria-label=${msg("Replay")}>
    <div class="scrubber">
      <output aria-hidden="true">${at} / ${last}</output>
      <input
        type="range"
        aria-label=${msg("Move")}
        aria-valuetext=${msg(str`Move ${at} of ${last}`)}
        min="0"
        max=${last}
        .value=${live(String(at))}
        ?disabled=${last === 0}
        @input=${({ target }: Event) => replay.go((target as HTMLInputElement).valueAsNumber)}
      />
      <button
        class="button quiet square"
        title=${msg("Speed")}
        aria-label=${msg(str`Speed: ${replay.speed} times`)}
        @click=${() => replay.nextSpeed()}
      >
        ${replay.speed}×
      </button>
      ${extras}
    </div>
    <div class="steps">
      ${back(ChevronFirst, msg("To the start"), () => replay.go(0))}
      ${back(ChevronsLeft, msg("Previous turn"), () => replay.stepTurn(-1))}
      ${back(ChevronLeft, msg("Previous move"), () => replay.go(replay.at - 1))}
      ${iconButton({
        icon: replay.isPlaying ? Pause : Play,
        label: replay.isPlaying ? msg("Pause") : msg("Play"),
        press: () => replay.toggle(),
        disabled: last === 0,
        classes: "toggle",
      })}
      ${on(ChevronRight, msg("Next move"), () => replay.go(replay.at + 1))}
      ${on(ChevronsRight, msg("Next turn"), () => replay.stepTurn(1))}
      ${iconButton({ icon: ChevronLast, label: msg("To the end"), press: () => replay.toPresent(), disabled: !replay.isSteered })}
    </div>
  </div>`;
}
