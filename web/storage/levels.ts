import * as v from "valibot";
import { LEVELS, type Level } from "../../engine/bots/levels.ts";
import { Shelf } from "./shelf.ts";

const levels = new Shelf("level", v.object({ level: v.picklist(LEVELS) }));

/** The level that was last chosen for this kind of game. A newcomer starts at the bottom. */
export const usualLevel = (game: string): Level => levels.get(game)?.level ?? 1;

export const setUsualLevel = (game: string, level: Level): void => levels.set(game, { level });
