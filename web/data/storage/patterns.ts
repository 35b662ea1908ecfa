// Remembers which patterns were last in use, so that the board's button can switch them off and on again.
import * as z from "zod/mini";
import { BrowserStore } from "./browser-store.ts";
import { changeSettings, settings, settingsChanges } from "./settings.ts";

const store = new BrowserStore("patterns", z.object({ patterns: z.enum(["fine", "bold"]) }));

const lastUsed = (): "fine" | "bold" => store.get("last")?.patterns ?? "fine";

function remember(): void {
  const { patterns } = settings();
  if (patterns !== "none" && patterns !== lastUsed()) store.set("last", { patterns });
}
settingsChanges.subscribe(remember);
remember();

export function togglePatterns(): void {
  changeSettings({ patterns: settings().patterns === "none" ? lastUsed() : "none" });
}
