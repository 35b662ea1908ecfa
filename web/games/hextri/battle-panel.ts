// An attack before it is made: who, whom, for how much, and what each roll would bring.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Swords } from "lucide";
import {
  battleOf,
  DIE,
  BATTLE_RESULTS,
  type Battle,
  type BattleResult,
} from "../../../engine/hextri/battle.ts";
import { STAKES } from "../../../engine/hextri/moves.ts";
import type { Attack } from "../../../engine/hextri/notation.ts";
import { moverOf, type HextriPosition } from "../../../engine/hextri/position.ts";
import { isDecided, places } from "../../../engine/hextri/scoring.ts";
import { resolve } from "../../../engine/hextri/turn.ts";
import { button } from "../../ui/button.ts";
import { choices } from "../../ui/choices.ts";
import { rollsThatBring, type Held } from "./choices.ts";
import { die } from "./die.ts";
import { colourOf, emblem } from "./piece-art.ts";
import type { Selection } from "./selection.ts";
import { actorChoice, payerButton } from "./tray.ts";
import { sideName } from "./words.ts";

const row = (label: string, control: unknown): TemplateResult =>
  html`<div class="row" role="group" aria-label=${label}><span class="soft">${label}</span>${control}</div>`;

function settings(
  position: HextriPosition,
  selection: Selection,
  held: Held,
  attack: Attack,
): TemplateResult {
  const { attacks } = selection;
  const { target, stake } = attack;
  const seat = moverOf(position);
  const attacker = actorChoice(position, seat, held, (other) => {
    selection.hold(other);
    selection.aim({ target });
  });
  const foes = [...new Set(attacks.map((other) => other.target))];
  const showFoe = (foe: number): TemplateResult =>
    html`${emblem(colourOf(position, foe))}<span class=${foes.length > 2 ? "unseen" : ""}
        >${sideName(position, foe)}</span
      >`;
  const foeChoice = {
    group: "target",
    values: foes,
    chosen: target,
    choose: (foe: number) => selection.aim({ target: foe }),
  };
  const stakeChoice = {
    group: "stake",
    values: STAKES,
    chosen: stake,
    choose: (mana: number) => selection.aim({ target, stake: mana }),
    isTaken: (mana: number) => !attacks.some((other) => other.stake === mana),
  };
  return html`${attacker === nothing ? nothing : row(msg("Attacker"), attacker)}
  ${foes.length > 1 ? row(msg("Target"), choices(foeChoice, showFoe)) : nothing}
  ${row(
    msg("Stake"),
    choices<number>(stakeChoice, (mana) => msg(str`${mana} mana`)),
  )}`;
}

function sums(position: HextriPosition, attack: Attack, battle: Battle): TemplateResult {
  const [side, foe] = [sideName(position, moverOf(position)), sideName(position, attack.target)];
  const attackParts = [
    msg(str`${attack.stake} mana`),
    battle.support > 0 && msg(str`${battle.support} on TRIs around`),
    attack.byLeader && msg("1 for the leader"),
  ];
  const defenceParts = [
    battle.comrades > 0 && msg(str`${battle.comrades} more on the HEX`),
    battle.leaderDefends && msg("1 for the leader"),
    msg("a roll of 0 to 3"),
  ];
  const sum = (seat: number, who: string, total: string, parts: unknown[]): TemplateResult =>
    html`<div class="sum">
      <span>${emblem(colourOf(position, seat))}${who}</span><b>${total}</b>
      <small class="soft">${parts.filter(Boolean).join(" + ")}</small>
    </div>`;
  return html`<div class="sums">
    ${sum(moverOf(position), attack.byLeader ? msg(str`${side}'s leader`) : msg(str`${side}'s piece`), String(battle.attack), attackParts)}
    ${sum(attack.target, battle.leaderDefends ? msg(str`${foe}'s leader`) : msg(str`${foe}'s piece`), msg(str`${battle.defence} + die`), defenceParts)}
  </div>`;
}

/** What a roll would mean for the attacker in the end. A 0 can fell its leader and still win it the game. */
export function upshot(
  position: HextriPosition,
  attack: Attack,
  roll: number | undefined,
): string | undefined {
  if (roll === undefined) return undefined;
  const seat = moverOf(position);
  const after = resolve(position, attack, roll).position;
  if (!isDecided(after)) return after.fallen.includes(seat) ? msg("You lose your leader!") : undefined;
  return places(after)[0]?.includes(seat) ? msg("You win!") : msg("You lose the game!");
}

function odds(position: HextriPosition, attack: Attack, battle: Battle): TemplateResult {
  const words: Record<BattleResult, string> = {
    kill: battle.leaderDefends ? msg("Their leader falls.") : msg("Their piece falls."),
    sacrifice: msg("Both fall."),
    nothing: msg("They hold, on a tie too."),
  };
  const chance = (result: BattleResult): TemplateResult => {
    const rolls = rollsThatBring(battle, result);
    return html`<li class=${rolls.length > 0 ? "" : "never"}>
      <b>${(100 * rolls.length) / DIE.length}%</b
      ><span>${words[result]} <strong>${upshot(position, attack, rolls[0])}</strong></span>
      <span class="rolls">${rolls.map((roll) => die(roll))}</span>
    </li>`;
  };
  return html`<ul class="odds">
    ${BATTLE_RESULTS.map(chance)}
  </ul>`;
}

/** Its styles are in battle-panel.css. */
export function battlePanel(position: HextriPosition, selection: Selection): unknown {
  const { attack, held } = selection;
  if (!attack || !held) return nothing;
  const battle = battleOf(position, moverOf(position), attack);
  const title = msg(str`Attack on ${attack.on}`);
  return html`<section class="panel card" aria-label=${title}>
    <h2>${title}</h2>
    ${settings(position, selection, held, attack)} ${sums(position, attack, battle)}
    ${odds(position, attack, battle)}
    <footer>
      ${payerButton(position, selection)}
      ${button(msg("Cancel"), () => selection.hold(held), { classes: "quiet" })}
      ${button(msg("Attack"), () => selection.make(attack), { icon: Swords, classes: "primary" })}
    </footer>
  </section>`;
}
