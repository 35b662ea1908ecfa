// The way to the report dialog. Pages import this file, and the dialog's code is loaded when it is first opened.
import { openLazily } from "./open-lazily.ts";
import type { ReportSubject } from "./report-dialog.ts";

export const openReportDialog = (subject: ReportSubject): Promise<boolean> =>
  openLazily(import("./report-dialog.ts"), ({ ReportDialog }) => new ReportDialog(subject).open());
