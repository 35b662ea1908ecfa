import type { Proposal } from "../../engine/pairing/schedule.ts";
import { cardKey, listRow, LISTS, sortable } from "../stores/lists.ts";
import type { Projection } from "../subscriptions/project.ts";
import type { ScheduledPairing } from "./pairing.ts";

/** With these, one batch read finds the times of all of a player's pairings. */
export interface ScheduleCard {
  readonly id: string;
  readonly agreed?: number;
  readonly unanswered: readonly Proposal[];
}

export const scheduleCard: Projection<ScheduledPairing> = ({ id, state: { agreed, proposals }, pairing }) => {
  const unanswered = proposals.filter(({ status }) => status === "open");
  return [{ ...cardKey(id), data: { id: pairing.id, agreed, unanswered } satisfies ScheduleCard }];
};

/** A reminder that is still to come is in the list that the sweep reads. */
export const reminderList: Projection<ScheduledPairing> = ({ id, state: { remindAt } }) => [
  listRow(id, LISTS.deadlines, remindAt !== undefined && sortable(remindAt)),
];
