// The games that the embedded replay can show: every one that has a display.
import type { GameDisplay } from "../../games/kit.ts";

const DISPLAYS = Object.values(
  import.meta.glob<GameDisplay>("../../games/*/display.ts", { eager: true, import: "display" }),
);

export function displayOf(game: string): GameDisplay {
  const display = DISPLAYS.find(({ rules }) => rules.game === game);
  if (!display) throw new Error(`${game} has no display`);
  return display;
}
