// Evaluates the threats of one side against another's leader, pieces and saved mana.
import { CRYSTAL } from "../../hextri/position.ts";
import type { Estate } from "./estate.ts";
import { kills } from "./play.ts";
import { LEADER, TEAM, type State } from "./state.ts";
import type { Weights } from "./weights.ts";

export function dangerTo(state: State, own: Estate, foe: Estate, w: Weights): number {
  const leader = state.fieldOf(own.seat, LEADER);
  if (leader < 0) return 0;
  // With more than two sides, every enemy gets to move before this side does.
  const isFoesMove = state.mover !== own.seat;
  const toLeader = (leader < state.map.hexes ? onHex : onTri)(state, own, foe, isFoesMove, w);
  const isBankExposed = own.bank >= 0 && state.support(foe.seat, own.bank) > 0;
  const exposed = isBankExposed ? Math.min(own.savings, CRYSTAL) : 0;
  const battle = foe.purse > 0 ? bestBattle(state, own, foe) : 0;
  return isFoesMove && foe.purse > 0
    ? toLeader + w.savingsExposedNow * exposed + w.battleNow * battle
    : toLeader + w.savingsExposed * exposed + w.battle * battle;
}

/** The number of rolls that kill in the enemy's best attack on an ordinary piece. */
function bestBattle(state: State, own: Estate, foe: Estate): number {
  let best = 0;
  for (let piece = LEADER + 1; piece < TEAM; piece++) {
    const field = state.fieldOf(own.seat, piece);
    if (field < 0 || state.strength(foe.seat, field) === 0) continue;
    const attack = Math.min(3, foe.purse) + state.support(foe.seat, field);
    best = Math.max(best, kills(attack, state.strength(own.seat, field) - 1));
  }
  return best;
}

function onHex(state: State, own: Estate, foe: Estate, isFoesMove: boolean, w: Weights): number {
  const hex = state.fieldOf(own.seat, LEADER);
  const rival = state.fieldOf(foe.seat, LEADER);
  const escorts = state.strength(own.seat, hex) - 1;
  const attackers = state.strength(foe.seat, hex);
  const support = state.support(foe.seat, hex);
  const stake = Math.min(3, foe.purse);
  const ring = w.besieger * support;
  if (escorts > 0) {
    if (attackers === 0) return ring;
    const isOutnumbered = attackers > escorts;
    return (
      ring +
      w.escortEngaged +
      (isOutnumbered ? w.escortOutnumbered + (w.stormReady * Math.min(foe.savings, CRYSTAL)) / CRYSTAL : 0)
    );
  }
  if (attackers === 0) {
    const isRivalNear = rival >= 0 && state.map.distances[hex * state.map.names.length + rival]! <= 2;
    if (support === 0 && !isRivalNear) return 0;
    if (!isFoesMove) return ring + w.pinThreat;
    const isDefenceless = own.bank === hex || own.purse === 0;
    return (
      ring +
      (support > 0 && stake > 0 ? w.pinNow : w.pinByLeaderNow) +
      (isDefenceless ? w.pinUnarmedNow * Math.min(1, stake) : 0)
    );
  }
  // A lone leader with an enemy on its HEX is pinned.
  const chance = stake === 0 ? 0 : (1 + kills(stake + support + Number(rival === hex), 1)) / 4;
  return (
    ring +
    w.leaderPinned +
    (isFoesMove ? w.fallNow : w.fallNext) * chance +
    (own.income === 0 ? w.pinnedWithoutIncome : 0) +
    (own.purse === 0 ? w.pinnedWithoutMana : 0) +
    (foe.income > 0 ? w.pinnedByEarner : 0) +
    (attackers > 1 ? w.pinnedTwice : 0)
  );
}

function onTri(state: State, own: Estate, foe: Estate, isFoesMove: boolean, w: Weights): number {
  const around = state.map.next[state.fieldOf(own.seat, LEADER)]!;
  let closed = 0;
  let inReach = 0;
  for (let index = 0; index < around.length; index++) {
    const hex = around[index]!;
    if (state.strength(own.seat, hex) > 0) return w.leaderBesideOwn;
    if (state.sidesOn(hex) === 1 << foe.seat) closed++;
    else if (state.support(foe.seat, hex) > 0) inReach++;
  }
  const gaps = around.length - closed;
  const pressure = (w.exitClosed * closed + w.exitWatched * inReach) / around.length;
  if (inReach < gaps) return pressure;
  const canClose = gaps === 1 ? foe.purse > 0 : foe.savings >= CRYSTAL;
  if (!canClose) return pressure + w.ringForming;
  return pressure + (isFoesMove ? w.ringNow : w.ringNext);
}
