// The part of the form that seats people and bots at one screen.
import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ChevronDown } from "lucide";
import { LEVELS, type Level } from "../../../engine/bots/levels.ts";
import { ok, type Result } from "../../../engine/result.ts";
import type { SeatedPlayer } from "../../data/game-sources/device-log.ts";
import type { GameKit } from "../../games/kit.ts";
import { selectField } from "../../ui/fields.ts";
import { icon } from "../../ui/icon.ts";
import { botName } from "../players/bot-names.ts";
import { typedName } from "../players/guest-fields.ts";

export type Place = Omit<SeatedPlayer, "name">;

export interface Seater {
  giveColour(seat: number, colour: string): void;
  /** Without it, people take all the seats. */
  giveTo?(seat: number, bot: Level | undefined): void;
}

export function peopleFields(kit: GameKit, places: readonly Place[], seater: Seater): TemplateResult {
  const row = ({ colour: chosen, bot }: Place, seat: number): TemplateResult => {
    const choose = ({ target }: Event): void => seater.giveColour(seat, (target as HTMLSelectElement).value);
    const option = (colour: string): TemplateResult =>
      html`<option value=${colour} .selected=${live(colour === chosen)}>${kit.colourName(colour)}</option>`;
    const who = {
      values: [undefined, ...LEVELS],
      chosen: bot,
      choose: (level?: Level) => seater.giveTo?.(seat, level),
    };
    return html`<div class="sitter">
      <div class="colour button">
        ${kit.emblem(chosen)}${icon(ChevronDown)}
        <select aria-label=${msg(str`Colour of player ${seat + 1}`)} @change=${choose}>
          ${kit.rules.colours.map(option)}
        </select>
      </div>
      <input
        type="text"
        name="name-${seat}"
        dir="auto"
        autocomplete="off"
        ?hidden=${bot !== undefined}
        aria-label=${msg(str`Name of player ${seat + 1}`)}
        placeholder=${kit.colourName(chosen)}
      />
      ${seater.giveTo && selectField(msg(str`Who takes seat ${seat + 1}`), who, (level) => (level ? botName(level) : msg("Person")))}
    </div>`;
  };
  return html`<fieldset>
    <legend class="label">${msg("Who plays")}</legend>
    <div class="sitters">${places.map(row)}</div>
  </fieldset>`;
}

export function typedPeople(
  form: HTMLFormElement,
  kit: GameKit,
  places: readonly Place[],
): Result<SeatedPlayer[]> {
  const sitters: SeatedPlayer[] = [];
  for (const [seat, place] of places.entries()) {
    const name = place.bot ? ok("") : typedName(form, `name-${seat}`, kit.colourName(place.colour));
    if (!name.ok) return name;
    sitters.push({ ...place, name: name.value });
  }
  return ok(sitters);
}
