import { recordOf } from "../../../engine/record/log.ts";
import type { GameRecord } from "../../../engine/record/record.ts";
import type { GameView } from "../game-view.ts";

export const recordOfView = (game: GameView): GameRecord => recordOf({ ...game, site: game.link });
