import { msg } from "@lit/localize";
import type { TemplateResult } from "lit";
import { togglePatterns } from "../../../data/storage/patterns.ts";
import { settings } from "../../../data/storage/settings.ts";
import { cornerButton } from "../../board/viewport.ts";

export const patternsButton = (): TemplateResult =>
  cornerButton(msg("Patterns"), togglePatterns, {
    isPressed: settings().patterns !== "none",
    title: msg("Mark each colour's lines with a pattern"),
  });
