// What must work in Chromium, Firefox and WebKit alike. Only what test/support/engines/page-adapter.ts offers can be used here.
import { describe, expect, test } from "vitest";
import { watchAudio } from "../support/audio.ts";
import { Duellist } from "../support/duellist.ts";
import { ENGINES, openScreenIn } from "../support/engines/engines.ts";
import { startSite } from "../support/site.ts";

const MOVES = 8;

/** Opens an online game after so many moves, as the player in its first seat. */
async function openGame(engine, { moves = 0, ...settings }) {
  const { url, api } = await startSite();
  const screen = await openScreenIn(engine);
  const game = await api.game(settings);
  await game.play(moves);
  const [player] = game.players;
  const item = { [`hexroom.guest.${player.id}`]: JSON.stringify({ v: 1, ...player, slot: 1, since: 0 }) };
  await screen.page.goto(`${url}/logo.svg`);
  await screen.page.evaluate((items) => void Object.assign(localStorage, items), item);
  await screen.page.goto(`${url}/game/${game.id}`);
  await screen.page.locator(".board").waitFor();
  return { screen, game };
}

const untilShown = (screen, position) => expect.poll(() => screen.position()).toEqual(position);

/** Presses a button of the Share dialog, and pastes into a new text field. */
async function expectCopied(screen, name, expected) {
  const { page } = screen;
  await screen.press(screen.button("Share").first());
  await screen.press(page.getByRole("dialog").getByRole("button", { name }));
  await screen.press(page.getByRole("dialog").getByRole("button", { name: "Close" }));
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("ControlOrMeta+v");
  await expect.poll(() => page.evaluate(() => document.activeElement.value)).toMatch(expected);
  await page.evaluate(() => document.activeElement.remove());
}

const GAMES = {
  tantrix: {
    drag: (screen, moves) => screen.play(moves[0]),
    pieces: (screen) => screen.tiles(),
  },
  hextri: {
    // Every move of a leader can be dragged.
    drag: (screen, moves) =>
      new Duellist(screen).play(
        moves.findLast((move) => move.startsWith("L")),
        { drags: true },
      ),
    pieces: (screen) => new Duellist(screen).tokens(),
  },
};

describe.each(ENGINES)("in %s", (engine) => {
  test.each(Object.keys(GAMES))("%s is played by drag, reloaded and replayed", async (name) => {
    const { screen, game } = await openGame(engine, { game: name });
    const { drag, pieces } = GAMES[name];
    const steps = [];
    for (let made = 0; made <= MOVES; made++) {
      const { position, legalMoves, seq } = await game.state();
      await untilShown(screen, position);
      steps.push({ position, pieces: await pieces(screen) });
      if (made === MOVES) break;
      await (position.toMove === 0 ? drag(screen, legalMoves) : game.play(1));
      await expect.poll(async () => (await game.state()).seq).toBeGreaterThan(seq);
    }
    expect(steps.at(-1).pieces).not.toEqual(steps[0].pieces);

    await screen.page.reload();
    await untilShown(screen, steps.at(-1).position);
    expect(await pieces(screen)).toEqual(steps.at(-1).pieces);

    for (const [made, step] of steps.entries()) {
      await screen.page.keyboard.press(made === 0 ? "Home" : "ArrowRight");
      await untilShown(screen, step.position);
      await expect.poll(() => pieces(screen)).toEqual(step.pieces);
    }
  });

  test("a button in a modal dialog copies, with the Clipboard API and without it", async () => {
    const { screen, game } = await openGame(engine, { moves: 1 });
    await game.send(game.players[1], { type: "resign" });
    await expectCopied(screen, "Copy record", "Hexroom 1");
    // As over plain HTTP.
    await screen.page.evaluate(() => delete Navigator.prototype.clipboard);
    await expectCopied(screen, "Copy link", new RegExp(`^${game.api.url}/game/${game.id}`));
  });
});

// Firefox starts no audio on a computer without an audio device.
test.each(["Chromium", "WebKit"])(
  "in %s, one click anywhere lets a much later move be heard",
  async (engine) => {
    const { screen, game } = await openGame(engine, { moves: 1 });
    await screen.page.evaluate(watchAudio);
    await screen.press(screen.page.locator(".status"));
    const { player, command } = await game.next();
    expect(player).toBe(game.players[1]);

    // A driver's script counts as a gesture when it starts, so one script does all the waiting.
    const heard = await screen.page.evaluate(
      async ({ path, token, body }) => {
        const until = async (isDone) => {
          for (let tries = 0; tries < 600 && !isDone(); tries++)
            await new Promise((done) => setTimeout(done, 50));
        };
        await until(() => audio.states.at(-1) === "suspended" && !navigator.userActivation.isActive);
        const before = { states: audio.states.slice(-2), tones: audio.tones };
        const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
        await fetch(path, { method: "POST", headers, body });
        await until(() => audio.tones > before.tones);
        return { statesBefore: before.states, hasSounded: audio.tones > before.tones };
      },
      { path: `/api/games/${game.id}/commands`, token: player.token, body: JSON.stringify(command) },
    );
    expect(heard).toEqual({ statesBefore: ["running", "suspended"], hasSounded: true });
  },
);
