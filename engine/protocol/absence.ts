import * as z from "zod/mini";
import { described } from "./described.ts";
import { Count, Time, type TypeOf } from "./fields.ts";

export const Absence = described(
  "Only for a player who waits for a move, and could claim the game: the player to move has no socket.",
  z.object({
    seat: Count,
    positionAt: described("The `at` of the event that led to the position in which they are to move.", Time),
    since: described("They count as gone from this time on. It may be in the future.", Time),
    claimableAt: described("From then on a `claim` is accepted, unless they come back or you leave.", Time),
  }),
);
export type Absence = TypeOf<typeof Absence>;
