import { inlineSearch } from "../../engine/bots/think.ts";
import { botHandler, type BotHandler } from "../bot-handler.ts";
import { connect } from "../services.ts";

export const handler: BotHandler = botHandler(
  connect(process.env),
  inlineSearch(() => performance.now()),
);
