import { inlineSearch } from "../../engine/bots/think.ts";
import { awsServices } from "../aws/services.ts";
import { botHandler, type BotHandler } from "../handlers/bot.ts";

export const handler: BotHandler = botHandler(
  awsServices(process.env),
  inlineSearch(() => performance.now()),
);
