import { msg } from "@lit/localize";
import type { Proposal } from "../../../engine/pairing/schedule.ts";

/** What has become of a proposed time, in words. */
export const proposalStatuses = (): Record<Proposal["status"], string> => ({
  open: msg("Not answered"),
  accepted: msg("Accepted"),
  declined: msg("Declined"),
  withdrawn: msg("Withdrawn", { id: "proposal-withdrawn", desc: "Of a proposed time" }),
  superseded: msg("Another time was agreed"),
  "called-off": msg("Agreed, and then called off"),
});
