import { neighbour, opposite, type Direction } from "../hex.ts";
import { itemAt } from "../lists.ts";
import { rankSeats } from "../rules.ts";
import { layoutOf, tileAt, type Layout } from "./layout.ts";
import { seatsInPlay, type Placement, type TantrixPosition } from "./position.ts";
import { linkOf, type Colour } from "./tiles.ts";
import { isDeadlock } from "./turn.ts";

/** A line or a loop of one colour. */
export interface Chain {
  readonly colour: Colour;
  /** In the order in which the colour runs through them. */
  readonly tiles: readonly Placement[];
  readonly loop: boolean;
  /** One for each tile of a line, and two for each tile of a loop. */
  readonly points: number;
}

/** The tiles that a colour runs through after it leaves `start` by one edge, until it ends or returns. */
function follow(layout: Layout, colour: Colour, start: Placement, edge: Direction): Placement[] {
  const tiles: Placement[] = [];
  let exit = edge;
  let tile = tileAt(layout, neighbour(start, exit));
  while (tile) {
    const link = linkOf(tile, colour);
    if (!link) throw new Error(`Tile ${tile.tile} does not match its neighbour`);
    tiles.push(tile);
    if (tile === start) break;
    exit = link[0] === opposite(exit) ? link[1] : link[0];
    tile = tileAt(layout, neighbour(tile, exit));
  }
  return tiles;
}

function chainThrough(layout: Layout, colour: Colour, start: Placement): Chain | undefined {
  const link = linkOf(start, colour);
  if (!link) return undefined;
  const onwards = follow(layout, colour, start, link[0]);
  if (onwards.at(-1) === start) return { colour, tiles: onwards, loop: true, points: 2 * onwards.length };
  const tiles = [...follow(layout, colour, start, link[1]).toReversed(), start, ...onwards];
  return { colour, tiles, loop: false, points: tiles.length };
}

/** The line or loop that scores for a colour. */
export function bestChain(board: readonly Placement[], colour: Colour): Chain {
  const layout = layoutOf(board);
  const counted = new Set<Placement>();
  let best: Chain = { colour, tiles: [], loop: false, points: 0 };
  for (const start of board) {
    const chain = counted.has(start) ? undefined : chainThrough(layout, colour, start);
    if (!chain) continue;
    for (const tile of chain.tiles) counted.add(tile);
    if (chain.points > best.points) best = chain;
  }
  return best;
}

export const scores = ({ board, colours }: TantrixPosition): number[] =>
  colours.map((colour) => bestChain(board, colour).points);

/**
 * Ranks by score, or all equal after a deadlock. Seats that left come last, with later leavers above earlier
 * ones.
 */
export function places(position: TantrixPosition): number[][] {
  const points = isDeadlock(position) ? position.colours.map(() => 0) : scores(position);
  return rankSeats(seatsInPlay(position), (seat) => itemAt(points, seat), position.left);
}

/** The winner's share of 20 points. The formula fits the published table, which ends at a margin of 12. */
export const tournamentPoints = (margin: number): number =>
  margin === 0 ? 10 : Math.min(20, Math.round(10 * (12 + (4 / 3) * Math.sqrt(margin))) / 10);
