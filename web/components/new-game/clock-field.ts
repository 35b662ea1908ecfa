import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Clock } from "../../../engine/match/clock-terms.ts";
import { ok, refused, type Result } from "../../../engine/result.ts";
import { selectField } from "../../ui/fields.ts";
import { describeClock } from "../terms.ts";

/** A custom clock is read from its two fields. */
export type ClockChoice = Clock | "custom" | undefined;

const fischer = (minutes: number, incrementSeconds: number): Clock => ({
  kind: "fischer",
  initialSeconds: Math.round(minutes * 60),
  incrementSeconds,
});

/** Few, so that people who ask for a quick game meet. */
const LIVE = [fischer(3, 5), fischer(5, 10), fischer(10, 10), fischer(20, 20)];
const SLOW = [1, 2, 3, 7, 14].map((days): Clock => ({ kind: "days", days }));

export function clockField(
  chosen: ClockChoice,
  hasTournament: boolean,
  choose: (clock: ClockChoice) => void,
): TemplateResult {
  const tournament: Clock[] = hasTournament ? [{ kind: "tournament" }] : [];
  const values: ClockChoice[] = [undefined, ...LIVE, ...tournament, ...SLOW, "custom"];
  const show = (clock: ClockChoice): string =>
    clock === "custom" ? msg("Custom…") : describeClock(clock, "long");
  const choice = { values, chosen: values.find((value) => show(value) === show(chosen)), choose };
  return html`${selectField(msg("Clock"), choice, show)}
  ${
    chosen === "custom"
      ? html`<div class="pair">
          <label>
            <span class="label">${msg("Minutes each")}</span>
            <input type="text" inputmode="decimal" name="minutes" value="15" />
          </label>
          <label>
            <span class="label">${msg("Seconds added a turn")}</span>
            <input type="text" inputmode="numeric" name="increment" value="10" />
          </label>
        </div>`
      : nothing
  }`;
}

export function typedClock(form: HTMLFormElement, chosen: ClockChoice): Result<Clock | undefined> {
  if (chosen !== "custom") return ok(chosen);
  const typed = (name: string): number => Number(String(new FormData(form).get(name)).replace(",", "."));
  const clock = Clock.safeParse(fischer(typed("minutes"), typed("increment")));
  return clock.success ? ok(clock.data) : refused({ code: "bad-clock", message: "This cannot be a clock." });
}
