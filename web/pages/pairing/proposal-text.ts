import { msg, str } from "@lit/localize";
import type { TemplateResult } from "lit";
import type { PairingCommand } from "../../../engine/pairing/commands.ts";
import type { Proposal } from "../../../engine/pairing/schedule.ts";
import type { PairingPage } from "../../../engine/protocol/pairings.ts";
import { nameText } from "../../components/players/player-name.ts";
import { dayAndTimeOf, zonedTimeOf } from "../../ui/dates.ts";
import { factLine } from "../../ui/facts.ts";

const outcomes = (): Record<Proposal["status"], string> => ({
  open: msg("Not answered"),
  accepted: msg("Accepted"),
  declined: msg("Declined"),
  withdrawn: msg("Withdrawn", { id: "proposal-withdrawn", desc: "Of a proposed time" }),
  superseded: msg("Another time was agreed"),
  "called-off": msg("Agreed, and then called off"),
});

/** Who has proposed a time, and what has become of it. */
export function describeProposal(
  { players }: PairingPage,
  { player, at, status }: Proposal,
  reader: string | undefined,
  isOpen: boolean,
): TemplateResult[] {
  const proposer = players.find(({ id }) => id === player);
  const name = proposer ? nameText(proposer, players) : "";
  const who = player === reader ? msg("Your proposal") : msg(str`Proposed by ${name}`);
  if (isOpen && player === reader) return factLine(who, msg("Waiting for an answer"));
  return isOpen ? factLine(who) : factLine(who, dayAndTimeOf(at), outcomes()[status]);
}

/** For a screen reader, once a command has been accepted. */
export function describeSent({ type, time }: PairingCommand): string {
  const { accepted, declined, withdrawn, "called-off": calledOff } = outcomes();
  const outcome = {
    propose: msg("Your proposal"),
    accept: accepted,
    decline: declined,
    withdraw: withdrawn,
    "call-off": calledOff,
  };
  return `${outcome[type]}: ${zonedTimeOf(time)}`;
}
