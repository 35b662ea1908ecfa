// The first step of every npm script: installs and builds whatever is missing or out of date.
import { ensureBuilt, ensureInstalled, ensureNode } from "./ready.mjs";

ensureNode();
ensureInstalled();
if (!process.argv.includes("--no-build")) ensureBuilt();
