#!/usr/bin/env node
import { existsSync } from "node:fs";

// In a checkout the command is built from the source first, whenever that has changed.
if (existsSync(new URL("../scripts/ready.mjs", import.meta.url))) {
  const { ensureBuilt } = await import("../scripts/ready.mjs");
  ensureBuilt();
}
await import(new URL("../dist/cli/main.js", import.meta.url).href);
