import * as v from "valibot";
import { Shelf } from "./shelf.ts";

/** By id, the players whose chat this browser does not show, in any game. They are not told. */
const muted = new Shelf("muted", v.object({ since: v.number() }));

export const isMuted = (player: string): boolean => muted.get(player) !== undefined;

export function setMuted(player: string, isSo: boolean): void {
  if (isSo) muted.set(player, { since: Date.now() });
  else muted.remove(player);
}
