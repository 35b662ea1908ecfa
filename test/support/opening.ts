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
 * Opens a running game as its mover, and returns the paths of the scripts that were asked for before the board was
 * drawn, and after. Those that come after are held back until a move has been made, which proves that it needs none.
 */
export async function scriptsToOpen(screen, { game, name, move, mover }) {
  const { page } = screen;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.addInitScript(noteBoard);
  await page.route(/\.js$/, async (route) => {
    if (await page.evaluate(() => window.boardAt).catch(() => {})) await released;
    await route.continue();
  });
  const { seq } = await game.state();
  await screen.open(game, mover, "", ".board");
  await page.waitForFunction(() => window.boardAt);
  await (name === "tantrix" ? screen : new Duellist(screen)).play(move);
  for (let tries = 0; (await game.state()).seq === seq; tries++) {
    if (tries === 200) throw new Error(`${move} could not be made`);
    await page.waitForTimeout(50);
  }
  release();
  await page.locator("move-list li").first().waitFor({ state: "attached" });
  await page.waitForTimeout(500);
  return page.evaluate(() => {
    const scripts = { before: [], after: [] };
    for (const { name: url, startTime } of performance.getEntriesByType("resource")) {
      if (url.endsWith(".js"))
        scripts[startTime > window.boardAt ? "after" : "before"].push(new URL(url).pathname);
    }
    return scripts;
  });
}
