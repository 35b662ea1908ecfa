import { DIRECTIONS } from "../../engine/hex.ts";
import { layoutOf } from "../../engine/tantrix/layout.ts";
import { check } from "../../engine/tantrix/legality.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { Game } from "./api.ts";
import { startSite } from "./site.ts";

/** Plays on until `find` returns something for the game's state, and returns that with the mover. */
export async function playUntil(game, find) {
  for (;;) {
    const state = await game.state();
    if (state.status === "over") throw new Error("The game ended before the position that was wanted");
    const found = find(state);
    if (found)
      return { found, state, mover: game.players[state.position.toMove], moves: state.position.board.length };
    await game.make(game.nextIn(state));
  }
}

/** Opens, on a site of its own, the first position for which `find` returns something, as the player to move. */
export async function seatMover(screen, find) {
  const game = await (await startSite()).api.game();
  const scene = await playUntil(game, find);
  return { ...scene, game, screen: await screen.open(game, scene.mover) };
}

/** A tile and a cell where no rotation is legal, and the first rule that turning cannot mend is `code`. */
export function dropRefusedAs(position, code) {
  const drops = position.hands[position.toMove].flatMap((tile) =>
    [...layoutOf(position.board).spaces.values()].map(({ q, r }) => ({ tile, q, r })),
  );
  return drops.find((drop) => {
    const codes = new Set(DIRECTIONS.map((rotation) => check(position, { ...drop, rotation })?.code));
    if (code !== "edge-mismatch") codes.delete("edge-mismatch");
    return codes.size === 1 && codes.has(code);
  });
}

/** A legal move whose tile has another legal rotation on the same cell, and an illegal one. */
export function moveWithChoice({ position, legalMoves }) {
  const place = (move) => move.split("/")[0];
  const move = legalMoves.find(
    (one) => legalMoves.filter((other) => place(other) === place(one)).length === 2,
  );
  return (
    position.board.length > 2 &&
    move && {
      move,
      placement: tantrix.parseMove(move),
      both: legalMoves.filter((other) => place(other) === place(move)),
    }
  );
}

/** The game at a page's address, for reading it through the API. */
export const gameAt = (api, address) => new Game(api, new URL(address).pathname.split("/").at(-1));
