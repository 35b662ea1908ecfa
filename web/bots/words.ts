import { msg, str } from "@lit/localize";
import type { Level } from "../../engine/bots/levels.ts";
import { countOf, range } from "../../engine/lists.ts";
import { levelAt } from "../../engine/match/bot-seats.ts";
import { occupantOf, type Match } from "../../engine/match/state.ts";
import type { Seat } from "../../engine/protocol/cards.ts";
import type { Refusal } from "../../engine/result.ts";
import type { BoardKit } from "../kit.ts";

export const botName = (level: Level): string => msg(str`Level ${level} bot`);

/** The site sends the bots' names in English, and alike for those of one level. */
export const withBotNames = (kit: BoardKit, match: Match, names: readonly string[]): string[] =>
  range(match.created.players).map((seat) => {
    const [level, colour] = [levelAt(match.created, seat), occupantOf(match, seat)?.colour];
    if (!level) return names[seat] ?? "";
    const isOneOfMany = countOf(match.created.bots ?? [], level) > 1;
    return isOneOfMany && colour ? msg(str`${kit.colourName(colour)} level ${level} bot`) : botName(level);
  });

export const nameAt = ({ bot, name }: Seat): string => (bot ? botName(bot) : name);

export const NO_COMPUTER: Refusal = {
  code: "no-computer",
  message: "The computer player could not be loaded.",
};
