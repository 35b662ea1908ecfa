import type { GameKit } from "./kit.ts";

/** Every game of the client. Its code is loaded when it is first needed. */
const KITS = new Map<string, () => Promise<{ kit: GameKit }>>([
  ["tantrix", () => import("./tantrix/kit.ts")],
  ["hextri", () => import("./hextri/kit.ts")],
]);

export const loadKit = async (game: string): Promise<GameKit | undefined> => (await KITS.get(game)?.())?.kit;

export const loadAllKits = (): Promise<GameKit[]> =>
  Promise.all([...KITS.values()].map(async (load) => (await load()).kit));
