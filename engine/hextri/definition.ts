import { hextriBot } from "../bots/hextri/bot.ts";
import type { GameDefinition } from "../game-definition.ts";
import { hextriAnalyst } from "../review/hextri/analyst.ts";
import { hextri } from "./rules.ts";

export const hextriDefinition: GameDefinition = { rules: hextri, bot: hextriBot, analyst: hextriAnalyst };
