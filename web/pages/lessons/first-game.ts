import { itemAt } from "../../../engine/lists.ts";
import type { Result } from "../../../engine/result.ts";
import { startDeviceGame } from "../../data/game-sources/device-log.ts";
import { guestIn, OWN_SLOT } from "../../data/storage/guests.ts";
import type { GameKit } from "../../games/kit.ts";
import { LEARNER } from "../../games/lesson.ts";

/** Starts the game against level 1 that follows the lessons. It is a device game, so it works offline and has undo. */
export function startFirstGame({ rules, colourName }: GameKit): Result<string> {
  const players = rules.colours
    .slice(0, itemAt(rules.playerCounts, 0))
    .map((colour, seat) =>
      seat === LEARNER
        ? { colour, name: guestIn(OWN_SLOT)?.name ?? colourName(colour) }
        : { colour, name: colourName(colour), bot: 1 as const },
    );
  return startDeviceGame(rules, players);
}
