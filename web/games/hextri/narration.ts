// A move and all that came of it, in plain words.
import { msg, str } from "@lit/localize";
import { battleOf, resultOf } from "../../../engine/hextri/battle.ts";
import type { Fall } from "../../../engine/hextri/falls.ts";
import { yieldOf } from "../../../engine/hextri/fields.ts";
import type { Attack, Move } from "../../../engine/hextri/notation.ts";
import { livingSeats, moverOf, type HextriPosition } from "../../../engine/hextri/position.ts";
import { hextri } from "../../../engine/hextri/rules.ts";
import { play, resolve } from "../../../engine/hextri/turn.ts";
import { moveIn } from "../../../engine/match/evolve.ts";
import type { PlayedMove } from "../../../engine/match/timeline.ts";
import { sideName } from "./words.ts";

export const moveOf = ({ event }: PlayedMove): Move => moveIn(hextri, event);

export function tellAction(before: HextriPosition, move: Move): string {
  const seat = moverOf(before);
  const side = sideName(before, seat);
  switch (move.type) {
    case "open":
      return msg(str`${side} opens on ${move.to}.`);
    case "produce":
      return msg(str`${side} produces ${yieldOf(before, seat, move.on)} mana on ${move.on}.`);
    case "step":
      return msg(str`${side} steps from ${move.from} to ${move.to}.`);
    case "enter":
      return msg(str`${side} enters a piece on ${move.to}.`);
    case "lead":
      return move.via
        ? msg(str`${side}'s leader takes two steps, from ${move.from} to ${move.to}.`)
        : msg(str`${side}'s leader steps from ${move.from} to ${move.to}.`);
    case "attack":
      return msg(str`${side} attacks ${sideName(before, move.target)} on ${move.on}…`);
    case "break":
      return msg(str`${side} breaks a crystal on ${move.on}.`);
    case "end":
      return msg(str`${side} ends the crystal turn.`);
  }
}

export function suggestAction(position: HextriPosition, move: Move): string {
  switch (move.type) {
    case "open":
      return msg(str`Open on ${move.to}.`);
    case "produce":
      return msg(str`Produce mana on ${move.on}.`);
    case "step":
      return msg(str`Step from ${move.from} to ${move.to}.`);
    case "enter":
      return msg(str`Enter a piece on ${move.to}.`);
    case "lead":
      return msg(str`Move your leader to ${move.to}.`);
    case "attack": {
      const foe = sideName(position, move.target);
      return move.byLeader
        ? msg(str`Attack ${foe} on ${move.on} with your leader and ${move.stake} mana.`)
        : msg(str`Attack ${foe} on ${move.on} with a piece and ${move.stake} mana.`);
    }
    case "break":
      return msg(str`Break the crystal on ${move.on}.`);
    case "end":
      return msg("End the crystal turn.");
  }
}

/** The sums and the roll, and the ordinary pieces that were lost. A leader's fall is told by itself. */
function tellBattle(before: HextriPosition, move: Attack, roll: number): string[] {
  const seat = moverOf(before);
  const [side, foe] = [sideName(before, seat), sideName(before, move.target)];
  const battle = battleOf(before, seat, move);
  const result = resultOf(battle, roll);
  const [{ on, stake }, { attack: strength, defence }] = [move, battle];
  const attack = move.byLeader
    ? msg(
        str`${side}'s leader attacks on ${on} with ${stake} mana: ${strength} against ${defence} + a roll of ${roll}.`,
      )
    : msg(
        str`${side} attacks on ${on} with ${stake} mana: ${strength} against ${defence} + a roll of ${roll}.`,
      );
  if (result === "nothing") return [attack, msg(str`${foe} holds.`)];
  const losers = [
    ...(battle.leaderDefends ? [] : [foe]),
    ...(result === "sacrifice" && !move.byLeader ? [side] : []),
  ];
  return [
    attack,
    ...(result === "sacrifice" ? [msg("On a 0 both fall.")] : []),
    ...losers.map((loser) => msg(str`${loser} loses a piece.`)),
  ];
}

function tellFall(position: HextriPosition, { seat, by, cause }: Fall): string {
  const [side, victor] = [sideName(position, seat), sideName(position, by)];
  return cause === "battle"
    ? msg(str`${side}'s leader falls, and ${victor} gains a duel point.`)
    : msg(str`${side}'s leader is encircled and falls, and ${victor} gains a duel point.`);
}

function tellTurnEnd(before: HextriPosition, move: Move, after: HextriPosition): string[] {
  if (after.toMove === null || after.crystal) return [];
  const order = livingSeats(after, moverOf(before) + 1);
  return [
    ...(before.crystal && move.type !== "end" ? [msg("The crystal turn is over.")] : []),
    ...order
      .slice(0, order.indexOf(after.toMove))
      .map((seat) => msg(str`${sideName(after, seat)} has no action and is skipped.`)),
  ];
}

export function narrate(played: PlayedMove<HextriPosition>): string {
  const { before, event } = played;
  const move = moveOf(played);
  return [
    ...(move.type === "attack" && event.chance !== undefined
      ? tellBattle(before, move, event.chance)
      : [tellAction(before, move)]),
    ...resolve(before, move, event.chance).falls.map((fall) => tellFall(before, fall)),
    ...tellTurnEnd(before, move, play(before, move, event.chance)),
  ].join(" ");
}
