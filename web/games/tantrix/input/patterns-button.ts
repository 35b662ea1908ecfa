import { msg } from "@lit/localize";
import type { TemplateResult } from "lit";
import { changeSettings, settings } from "../../../data/storage/settings.ts";
import { cornerButton } from "../../board/viewport.ts";

function togglePatterns(): void {
  const { patterns, lastPatterns } = settings();
  changeSettings(
    patterns === "none" ? { patterns: lastPatterns } : { patterns: "none", lastPatterns: patterns },
  );
}

export const patternsButton = (): TemplateResult =>
  cornerButton(msg("Patterns"), togglePatterns, {
    isPressed: settings().patterns !== "none",
    title: msg("Mark each colour's lines with a pattern"),
  });
