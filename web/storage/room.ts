import * as v from "valibot";
import { Shelf } from "./shelf.ts";

const trials = new Shelf("trial", v.object({ filler: v.string() }));

/** Whether storage would take this many characters more. A browser tells only by refusing them. */
export function hasRoomFor(characters: number): boolean {
  trials.set("room", { filler: "-".repeat(characters) });
  const fits = trials.isSaved("room");
  trials.remove("room");
  return fits;
}
