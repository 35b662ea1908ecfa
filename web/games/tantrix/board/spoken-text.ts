// What a sighted player sees on a Tantrix board, in words.
import { msg, str } from "@lit/localize";
import { cellName, DIRECTIONS, sameCell, type Cell } from "../../../../engine/hex.ts";
import { itemAt } from "../../../../engine/lists.ts";
import { layoutOf, spaceAt, tileAt, type Space } from "../../../../engine/tantrix/layout.ts";
import { forcedMoves } from "../../../../engine/tantrix/moves.ts";
import { handOf } from "../../../../engine/tantrix/position.ts";
import { settings } from "../../../data/storage/settings.ts";
import type { Gesture } from "./move-gesture.ts";
import type { Scene } from "./scene.ts";
import { bagCount } from "./seats.ts";
import { describeLinks, describeShapes, directionName } from "../tile-text.ts";
import { colourName, describeChain } from "../text.ts";

export function describeInHand({ mustPlay }: Scene, tile: number): string {
  return mustPlay.has(tile)
    ? msg(str`${describeShapes(tile)}. Fits a forced space.`)
    : `${describeShapes(tile)}.`;
}

const describeTile = (scene: Scene, tile: number): string =>
  msg(str`Tile ${tile}: ${describeInHand(scene, tile)}`);

const edgesAround = ({ edges }: Space): string =>
  DIRECTIONS.flatMap((direction) => {
    const colour = edges[direction];
    return colour ? msg(str`${colourName(colour)} to the ${directionName(direction)}`) : [];
  }).join(", ");

/** A cell with the tile on it, or with the colours that it asks for. */
export function describeCell({ board, dots }: Scene, cell: Cell): string {
  const layout = layoutOf(board);
  const [name, placed, space] = [cellName(cell), tileAt(layout, cell), spaceAt(layout, cell)];
  if (placed) return msg(str`${name}: tile ${placed.tile}. ${describeLinks(placed)}.`);
  if (!space || space.neighbours === 0) return msg(str`${name}: empty.`);
  const forced = dots.find((dot) => sameCell(dot, cell))?.label;
  return forced
    ? msg(str`${forced}. It needs ${edgesAround(space)}.`)
    : msg(str`${name}: empty. It needs ${edgesAround(space)}.`);
}

/** A cell as the keyboard finds it, with the marks that lie on it just now. */
export function describeSpot(scene: Scene, gesture: Gesture, cell: Cell): string {
  const isHere = (other: Cell): boolean => sameCell(other, cell);
  if (gesture.draft && isHere(gesture.draft)) return describeGesture(scene, gesture) ?? "";
  return [
    describeCell(scene, cell),
    settings().lightTargets && gesture.targets.some(isHere) && msg("Your tile fits here."),
    scene.recent.some(isHere) && msg("Just played."),
    scene.spotlight.some(isHere) && msg("Marked by the lesson."),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The tile that is picked up or being tried. */
export function describeGesture(
  scene: Scene,
  { held, draft, targets, canConfirm }: Gesture,
): string | undefined {
  if (held === undefined) return undefined;
  if (!draft) {
    const holding = msg(str`You hold tile ${held}: ${describeInHand(scene, held)}`);
    return settings().lightTargets
      ? `${holding} ${msg(str`Cells where it fits: ${targets.length}.`)}`
      : holding;
  }
  const lying = msg(str`Tile ${held} is tried on ${cellName(draft)}: ${describeLinks(draft)}.`);
  return canConfirm ? `${lying} ${msg("Enter plays it, R turns it, and Escape takes it back.")}` : lying;
}

/** What the arrows and dots show: which tiles have to go where. */
export function describeForced({ view: { position } }: Scene): string {
  const moves = forcedMoves(position, position.toMove ?? 0);
  return [
    ...new Set(moves.map((move) => msg(str`Tile ${move.tile} fits the forced space ${cellName(move)}.`))),
  ].join(" ");
}

/** Each player's colour and score, and the bag. */
export function describeScores(scene: Scene): string[] {
  const scores = scene.chains.map((chain, seat) => {
    const name = itemAt(scene.view.names, seat);
    return msg(str`${name}, ${colourName(chain.colour)}: score ${chain.points}. ${describeChain(chain)}.`);
  });
  return [...scores, `${bagCount(scene)}.`];
}

export const describeHand = (
  scene: Scene,
  seat: number,
  tiles = handOf(scene.view.position, seat),
): string[] => tiles.map((tile) => describeTile(scene, tile));
