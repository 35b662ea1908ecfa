// The way to the report dialog. Pages import this file, and the dialog's code is loaded when it is first opened.
import type { Player } from "../../../engine/protocol/players.ts";
import { openLazily } from "./open-lazily.ts";

/** The player to report, or for a game those to choose from. */
type Reported = { readonly player: string; readonly name: string } | { readonly players: readonly Player[] };

export type ReportSubject = Reported & {
  readonly game?: string;
  /** A message's id. Without `game`, it is in the lobby's chat. */
  readonly message?: string;
  /** The message's text, which the dialog quotes. */
  readonly text?: string;
};

export const openReportDialog = (subject: ReportSubject): Promise<void> =>
  openLazily(import("./report-dialog.ts"), ({ ReportDialog }) => new ReportDialog(subject).open());
