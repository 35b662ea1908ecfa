// How many other games wait for this player. sources/me.ts finds that out, and is loaded later than those who show it.
import { Followers } from "./followers.ts";
import { setDueInTitle } from "./title.ts";

const followers = new Followers();
let due = 0;

export const gamesDue = (): number => due;

export const followDue = followers.follow;

export function setDue(games: number): void {
  due = games;
  setDueInTitle(games);
  followers.update();
}
