// A stacked area chart of the winning chances, with a line chart of the scores under it. Its styles are in review-panel.css.
import { msg } from "@lit/localize";
import { html, nothing, svg, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { Dices } from "lucide";
import { itemAt, sum } from "../../../../engine/lists.ts";
import type { Timeline } from "../../../../engine/match/timeline.ts";
import type { Review } from "../../../../engine/review/report.ts";
import type { GameKit } from "../../../games/kit.ts";
import { guard } from "../../../ui/guard.ts";
import { icon } from "../../../ui/icon.ts";
import { gradeSign } from "./review-text.ts";

export interface ChartData {
  readonly kit: GameKit;
  readonly colours: readonly string[];
  readonly timeline: Timeline;
  readonly review: Review | undefined;
}

/** So that the lines can be told apart without their hues. */
const DASHES = ["", "6 3", "2 3", "9 3 2 3", "12 4", "1 6"];

const chancesBelow = (chances: readonly number[], seat: number): number => sum(chances.slice(0, seat));

const cssPercent = (share: number): string => `${(100 * share).toFixed(2)}%`;

export const luckSign = (): TemplateResult =>
  html`<span class="grade" role="img" aria-label=${msg("Luck")} title=${msg("Luck")}>${icon(Dices)}</span>`;

function bands({ kit, colours, review }: ChartData): unknown {
  const known = (review?.chances ?? []).flatMap((chances, at) => (chances ? [{ at, chances }] : []));
  const edge = (seat: number): string[] =>
    known.map(({ at, chances }) => `${at},${(1 - chancesBelow(chances, seat)).toFixed(3)}`);
  const area = (seat: number): string => [...edge(seat), ...edge(seat + 1).toReversed()].join(" ");
  return colours.map(
    (colour, seat) => svg`<polygon fill=${kit.paint(colour)} points=${area(seat)} />
      ${seat > 0 ? svg`<polyline class="edge" points=${edge(seat).join(" ")} />` : nothing}`,
  );
}

function marks({ colours, timeline: { moves }, review }: ChartData): unknown {
  const solvedFrom = review?.verdicts.findIndex((verdict) => verdict?.exact) ?? -1;
  const signs = review?.verdicts.map((verdict, index) => {
    const chances = review.chances[index + 1];
    const grade = verdict?.slip?.grade;
    if (!chances || (!grade && !verdict?.isSwing)) return nothing;
    const height = chancesBelow(chances, Math.min(itemAt(moves, index).event.seat + 1, colours.length - 1));
    const place = styleMap({ left: cssPercent((index + 1) / moves.length), bottom: cssPercent(height) });
    return html`<span class="mark" style=${place}>${grade ? gradeSign(grade) : luckSign()}</span>`;
  });
  const solved = html`<span class="solved" style=${styleMap({ left: cssPercent(solvedFrom / moves.length) })}
    ><i>${msg("exact")}</i></span
  >`;
  return [solvedFrom < 0 ? nothing : solved, signs];
}

function scoreLines({ kit, colours, timeline: { positions } }: ChartData): TemplateResult {
  const scores = positions.map((position) => kit.rules.scores(position));
  const most = Math.max(1, ...scores.map((all) => Math.max(...all)));
  const line = (colour: string, seat: number): TemplateResult =>
    svg`<polyline stroke=${kit.paint(colour)} stroke-dasharray=${DASHES[seat] ?? ""}
      points=${scores.map((all, at) => `${at},${most - itemAt(all, seat)}`).join(" ")} />`;
  return html`<svg class="scores" viewBox="0 0 ${positions.length - 1} ${most}" preserveAspectRatio="none">
      ${colours.map(line)}
    </svg>
    <span class="axis">${msg("Score")}</span>`;
}

/** Pressing or dragging on it goes to a move. The keys that step through the game do the same. */
export function chart(data: ChartData, at: number, go: (move: number) => void): TemplateResult {
  const { kit, colours, timeline, review } = data;
  const last = timeline.moves.length;
  const scrub = (event: PointerEvent): void => {
    const area = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") area.setPointerCapture(event.pointerId);
    if (!area.hasPointerCapture(event.pointerId)) return;
    const { left, width } = area.getBoundingClientRect();
    go(Math.max(0, Math.min(last, Math.round(((event.clientX - left) / width) * last))));
  };
  return html`<div
    class="chart"
    role="img"
    aria-label=${msg("Winning chances and scores, move by move")}
    @pointerdown=${scrub}
    @pointermove=${scrub}
  >
    <div class="chances">
      ${guard(
        [review, timeline],
        () =>
          html`<svg viewBox="0 0 ${last} 1" preserveAspectRatio="none">
              ${bands(data)}${colours.length === 2 ? svg`<path class="even" d="M0 0.5H${last}" />` : nothing}
            </svg>
            <div class="sides">${colours.map((colour) => kit.emblem(colour))}</div>
            ${marks(data)}`,
      )}
    </div>
    <div class="under">${guard([timeline], () => scoreLines(data))}</div>
    <i class="now" style=${styleMap({ left: cssPercent(at / last) })}></i>
  </div>`;
}
