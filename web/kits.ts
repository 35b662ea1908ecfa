import type { GameEvent } from "../engine/match/events.ts";
import type { Kit } from "./kit.ts";

/** Each game's code is loaded when it is first needed. */
const KITS = new Map<string, () => Promise<{ kit: Kit }>>([
  ["tantrix", () => import("./tantrix/kit.ts")],
  ["hextri", () => import("./hextri/kit.ts")],
]);

export async function loadKit(game: string): Promise<Kit | undefined> {
  return (await KITS.get(game)?.())?.kit;
}

/** The kit of the game that a log's first event names. */
export async function loadKitOfLog([first]: readonly GameEvent[]): Promise<Kit | undefined> {
  return first?.type === "created" ? loadKit(first.game) : undefined;
}

export async function loadAllKits(): Promise<Kit[]> {
  return Promise.all([...KITS.values()].map(async (load) => (await load()).kit));
}
