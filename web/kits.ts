import type { GameEvent } from "../engine/match/events.ts";
import type { BoardKit, Kit } from "./kit.ts";

interface Parts {
  board(): Promise<{ boardKit: BoardKit }>;
  whole(): Promise<{ kit: Kit }>;
}

/** Each game's code is loaded when it is first needed. */
const KITS = new Map<string, Parts>([
  ["tantrix", { board: () => import("./tantrix/board-kit.ts"), whole: () => import("./tantrix/kit.ts") }],
  ["hextri", { board: () => import("./hextri/board-kit.ts"), whole: () => import("./hextri/kit.ts") }],
]);

export async function loadKit(game: string): Promise<Kit | undefined> {
  return (await KITS.get(game)?.whole())?.kit;
}

/** For the game that a log's first event names. */
export async function loadBoardKit([first]: readonly GameEvent[]): Promise<BoardKit | undefined> {
  return first?.type === "created" ? (await KITS.get(first.game)?.board())?.boardKit : undefined;
}

/** The rest of what a board belongs to. */
export async function wholeKit({ rules }: BoardKit): Promise<Kit> {
  const kit = await loadKit(rules.game);
  if (!kit) throw new Error(`${rules.game} is not among the kits`);
  return kit;
}

export async function loadAllKits(): Promise<Kit[]> {
  return Promise.all([...KITS.values()].map(async ({ whole }) => (await whole()).kit));
}
