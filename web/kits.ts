import type { Kit } from "./kit.ts";

/** Each game's code is loaded when it is first needed. */
const KITS = new Map<string, () => Promise<{ kit: Kit }>>([["tantrix", () => import("./tantrix/kit.ts")]]);

export async function loadKit(game: string): Promise<Kit | undefined> {
  return (await KITS.get(game)?.())?.kit;
}

export async function loadAllKits(): Promise<Kit[]> {
  return Promise.all([...KITS.values()].map(async (load) => (await load()).kit));
}
