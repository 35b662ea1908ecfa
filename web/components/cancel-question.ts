import { msg } from "@lit/localize";
import type { Question } from "../ui/dialog.ts";

/** What is asked before a game that has not started is cancelled, or declined by a player who has not sat down. */
export const cancelQuestion = (cancel: () => void, isDeclining = false): Question => ({
  heading: isDeclining ? msg("Decline this game?") : msg("Cancel this game?"),
  text: msg("It ends for everyone, and nobody can join it any more."),
  answers: [[isDeclining ? msg("Decline") : msg("Cancel game"), cancel]],
  cancel: msg("Keep it"),
});
