import { Duellist } from "./duellist.ts";

/** A game that is under way, with the mover and a legal move. */
export async function runningGame(api, name) {
  const game = await (await api.game({ game: name })).play(name === "tantrix" ? 8 : 2);
  const { position, legalMoves } = await game.state();
  return { game, name, move: legalMoves[0], mover: game.players[position.toMove] };
}

/** In the page: notes the first frame that has a board in it. */
function noteBoard() {
  const hasBoard = (root) =>
    root.querySelector(".board") ??
    [...root.querySelectorAll("*")].find(({ shadowRoot }) => shadowRoot && hasBoard(shadowRoot));
  const look = () =>
    hasBoard(document) ? (window.boardAt = performance.now()) : requestAnimationFrame(look);
  look();
}

/**
 * Opens a running game as its mover, and makes a move to prove that it can be played. Returns the milliseconds from
 * the page's request to the first frame with a board, and the paths of all scripts that the page has fetched.
 */
export async function openAndMove(screen, { game, name, move, mover }) {
  const { page } = screen;
  await page.addInitScript(noteBoard);
  const { seq } = await game.state();
  await screen.open(game, mover, "", ".board");
  await page.waitForFunction(() => window.boardAt);
  await (name === "tantrix" ? screen : new Duellist(screen)).play(move);
  for (let tries = 0; (await game.state()).seq === seq; tries++) {
    if (tries === 200) throw new Error(`${move} could not be made`);
    await page.waitForTimeout(50);
  }
  await page.locator("move-list li").first().waitFor({ state: "attached" });
  await page.waitForTimeout(500);
  return page.evaluate(() => ({
    boardMs: window.boardAt,
    scripts: performance
      .getEntriesByType("resource")
      .map(({ name: url }) => new URL(url).pathname)
      .filter((path) => path.endsWith(".js")),
  }));
}
