// Where an entrant stands in a championship that has started, in words.
import { msg, str } from "@lit/localize";
import { itemAt } from "../../../../engine/lists.ts";
import { groupName, knockoutRoundName, phaseName } from "../../../components/championships/names.ts";
import {
  countFinished,
  type ChampionshipIndex,
  type Standing,
} from "../../../data/championships/championship-index.ts";
import { sentences } from "../../../ui/sentences.ts";

function inKnockout(index: ChampionshipIndex, player: string): string {
  const { bracket = [], startedPhases } = index.page;
  const round = index.knockoutRoundOf(player);
  const slotIn = (each: number) => bracket[each - 1]?.find(({ players }) => players.includes(player));
  const [slot, before, name] = [slotIn(round), slotIn(round - 1), knockoutRoundName(round, bracket.length)];
  if (slot?.isDecided && slot.winner !== player) return msg(str`You are out. Your last round: ${name}.`);
  const isWaiting = slot?.pairing === undefined;
  return sentences(
    isWaiting && before?.players.length === 1 && msg("You have a bye."),
    round > 1 || startedPhases > 1 ? msg(str`You have reached: ${name}.`) : msg(str`Your round: ${name}.`),
    isWaiting && msg("Your next games are paired when this round has ended."),
  );
}

function inTable(index: ChampionshipIndex, player: string, phase: number): string {
  const { phases, byes } = index.page;
  const { group = 0, rows = [] } = index.tableOf(player, phase) ?? {};
  const row = rows.find((each) => each.player === player);
  const round = index.pairings.findLast((pairing) => pairing.phase === phase)?.round;
  const hasBye = byes.some((bye) => bye.phase === phase && bye.round === round && bye.player === player);
  const isDone = index
    .pairingsOf(player)
    .every((pairing) => countFinished(pairing) === pairing.fixtures.length);
  const settings = itemAt(phases, phase);
  const hasMoreRounds = settings.format === "swiss" && (round ?? 0) < settings.rounds;
  return sentences(
    phase > 0 && msg(str`You have reached: ${phaseName(phases, phase)}.`),
    index.tablesIn(phase).length > 1 && msg(str`You play in ${groupName(group)}.`),
    row && row.played > 0 && msg(str`Your place: ${row.place} of ${rows.length}.`),
    hasBye && msg(str`You have a bye in round ${round}.`),
    isDone &&
      (hasMoreRounds
        ? msg("Your next games are paired when this round has ended.")
        : msg("You have no games left in this phase.")),
  );
}

export function ownStatus(index: ChampionshipIndex, { player, place }: Standing): string {
  const { stage, phases, startedPhases, entrants } = index.page;
  if (stage === "over") return msg(str`Your final place: ${place} of ${entrants}.`);
  const phase = index.lastPhaseOf(player);
  if (phase < startedPhases - 1) return msg(str`You are out. Your last phase: ${phaseName(phases, phase)}.`);
  return itemAt(phases, phase).format === "knockout"
    ? inKnockout(index, player)
    : inTable(index, player, phase);
}
