import { seatsForPeople } from "../../engine/match/bot-seats.ts";
import { statusOf } from "../../engine/match/state.ts";
import type { GameSnapshot } from "../data/game-sources/source.ts";
import type { GameKit } from "../games/kit.ts";

/** A game as a page shows it: with its kit, and with `names` in the page's language. */
export interface GameView extends GameSnapshot {
  readonly kit: GameKit;
  /** The pending move is in the log, and the board is still showing what comes of it. */
  readonly isRevealing?: boolean;
}

/** While a game goes on, only in unrated games against bots. */
export const allowsStudy = ({ onDevice, match }: GameView): boolean =>
  statusOf(match) === "over" ||
  onDevice === true ||
  (!match.created.rated && seatsForPeople(match.created).length < 2);
