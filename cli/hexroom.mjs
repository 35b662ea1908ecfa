#!/usr/bin/env node
import { existsSync } from "node:fs";

// In a checkout, whatever is missing or out of date is installed and built first.
if (existsSync(new URL("../scripts/setup.mjs", import.meta.url))) await import("../scripts/setup.mjs");
await import(new URL("../dist/cli/main.js", import.meta.url).href);
