import { tantrixBot } from "../bots/tantrix/bot.ts";
import type { GameDefinition } from "../game-definition.ts";
import { tantrixAnalyst } from "../review/tantrix/analyst.ts";
import { tantrix } from "./rules.ts";

export const tantrixDefinition: GameDefinition = { rules: tantrix, bot: tantrixBot, analyst: tantrixAnalyst };
