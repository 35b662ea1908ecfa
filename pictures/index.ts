// Draws the pictures of link previews with the client's own code. It is a bundle of its own, which the server
// loads when it first needs a picture.
import { fold } from "../engine/match/evolve.ts";
import { itemAt } from "../engine/lists.ts";
import { coverPath, type RenderScene } from "../engine/protocol/pictures.ts";
import type { Position } from "../engine/rules.ts";
import type { SampleGame } from "../web/games/kit.ts";
import { GAMES } from "../engine/games.ts";
import { displayOf } from "../web/pages/embed/games.ts";
import { boardLayout, siteLayout } from "./layout.ts";
import { plainSvg } from "./plain-svg.ts";
import { toPng } from "./png.ts";

const boardOf = (position: Position): string => plainSvg(displayOf(position.game).picture(position));

export const renderScene: RenderScene = async ({ position, seats }) => {
  const display = displayOf(position.game);
  const art = seats.map(({ colour, score }) => ({ emblem: plainSvg(display.emblem(colour)), score }));
  return toPng(boardLayout(boardOf(position), art));
};

/** This far into a sample game the board is well filled, and nobody has been put out yet. */
const COVER_AT = 0.7;

const SAMPLES = import.meta.glob<SampleGame>("../web/games/*/sample-game.json", { import: "default" });

/** For the build: every cover by its path. A game's cover is a position of its sample game. */
export async function renderCovers(): Promise<Map<string, Uint8Array>> {
  const boards = new Map<string, string>();
  for (const rules of GAMES) {
    const sample = await SAMPLES[`../web/games/${rules.game}/sample-game.json`]?.();
    if (!sample) throw new Error(`${rules.game} has no sample game`);
    const { steps } = fold(rules, sample.events);
    boards.set(rules.game, boardOf(itemAt(steps, Math.floor(steps.length * COVER_AT)).position));
  }
  return new Map([
    ...[...boards].map(([game, board]) => [coverPath(game), toPng(boardLayout(board))] as const),
    [coverPath(), toPng(siteLayout([...boards.values()]))],
  ]);
}
