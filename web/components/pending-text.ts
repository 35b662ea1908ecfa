import { msg } from "@lit/localize";
import { nothing } from "lit";
import type { Command } from "../../engine/match/commands.ts";
import type { PendingAction } from "../data/me.ts";
import { pendingCommands } from "../data/pending-commands.ts";
import { button } from "../ui/button.ts";

/** Says that a command has not reached the site yet. */
export function describePending({ type }: Command): string {
  if (type === "move") return msg("Your move will be sent.");
  return type === "resign"
    ? msg("Your resignation is waiting to be sent.")
    : msg("Your request is waiting to be sent.");
}

/** A move is final once it is made. Anything else can be called off for as long as it waits. */
export const callOffButton = ({ id, type }: Command): unknown =>
  type === "move" ? nothing : button(msg("Call off"), () => pendingCommands.remove(id));

/** What a game is waiting for this player to do. */
export const describeAction = (action: PendingAction): string =>
  ({
    move: msg("Your turn"),
    answer: msg("An offer for you"),
    rematch: msg("Rematch offered"),
    seat: msg("Take your seat"),
    declined: msg("Challenge declined"),
  })[action];
