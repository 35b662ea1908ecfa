import { isOfKind } from "../../functions/event-store/stream-id.ts";
import { counted } from "../progress.ts";
import type { Entry } from "./file.ts";

/** The number of games and players in a backup. */
export class BackupCounts {
  games = 0;
  players = 0;

  add({ table, item }: Entry): void {
    if (table === "Events" && item.seq === 1 && isOfKind("game", item.game)) this.games += 1;
    if (table === "Players" && isOfKind("player", item.key)) this.players += 1;
  }

  toString(): string {
    return `${counted(this.games, "game")} and ${counted(this.players, "player")}`;
  }
}
