// Follows docs/developers/adding-a-game.md in a copy of the project.
// It adds the files of test/example-game and three list entries.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scriptOf } from "../../scripts/tools.ts";
import { tableAction } from "../support/actions.ts";
import { useBrowser } from "../support/browser.ts";
import { serve } from "../support/command.ts";
import { pictureAt, previewOf } from "../support/previews.ts";
import { copyOfProject, runIn } from "../support/project-copy.ts";
import { ROOT, scratchFolder } from "../support/site.ts";
import { clubSite, downloaded } from "../support/studies.ts";

const openScreen = useBrowser();

function projectWithMiniHex() {
  const project = copyOfProject();
  cpSync(join(ROOT, "test/example-game"), project, { recursive: true, force: false, errorOnExist: true });
  const edit = (file, change) =>
    writeFileSync(join(project, file), change(readFileSync(join(project, file), "utf8")));
  edit(
    "engine/games.ts",
    (source) =>
      'import { miniHex } from "./mini-hex/rules.ts";\n' + source.replace("hextri]", "hextri, miniHex]"),
  );
  edit(
    "engine/definitions.ts",
    (source) =>
      'import { miniHexDefinition } from "./mini-hex/definition.ts";\n' +
      source.replace("hextriDefinition]", "hextriDefinition, miniHexDefinition]"),
  );
  edit("web/games/kits.ts", (source) =>
    source.replace('  ["hextri"', '  ["mini-hex", () => import("./mini-hex/kit.ts")],\n$&'),
  );
  return project;
}

async function expectToPass(project, ...args) {
  const { status, stdout, stderr } = await runIn(project, args);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

const stonesIn = (locator) => locator.locator("g circle").count();

/** Takes the first free cell whenever the board allows it. Returns the final position. */
async function playToTheEnd({ page }) {
  const board = page.locator("mini-hex-board");
  const position = () => board.evaluate(({ view }) => view.position);
  const freeCell = board.getByRole("button", { disabled: false }).first();
  for (;;) {
    await expect.poll(async () => (await position()).toMove === null || freeCell.isVisible()).toBe(true);
    if ((await position()).toMove === null) return position();
    const stones = await stonesIn(board);
    await freeCell.click();
    await expect.poll(() => stonesIn(board)).toBeGreaterThan(stones);
  }
}

test("a game that is added by three list entries is played, replayed, embedded, recorded and reviewed", async () => {
  const project = projectWithMiniHex();
  const command = join(project, "cli/hexroom.mjs");
  await expectToPass(project, scriptOf("typescript", "tsc"), "--project", "web");
  await expectToPass(project, "scripts/setup.mjs");
  const { url } = await serve(scratchFolder(), 0, { command });
  const screen = await openScreen();
  const { page } = screen;
  const board = page.locator("mini-hex-board");

  // Two people at one device. They fill the cells in order, so the first player completes c1, b2 and a3.
  await page.goto(url);
  await screen.press(screen.way("Mini Hex", "Play on this device"));
  await screen.press(page.getByRole("dialog").getByRole("button", { name: "Start game" }));
  const { stones, winner } = await playToTheEnd(screen);
  expect(stones).toEqual([...[0, 1, 2, 3, 4, 5, 6].map((cell) => (winner + cell) % 2), null, null]);
  await screen.untilText(/(Black|White) wins/);

  // Against the computer, on the server.
  await page.goto(url);
  await screen.press(screen.way("Mini Hex", "Play the computer"));
  const end = await playToTheEnd(screen);
  const moves = end.stones.filter((seat) => seat !== null).length;
  const [link] = /.*\/game\/\w+/.exec(page.url());

  const preview = await previewOf(url, new URL(link).pathname);
  expect(preview.title).toMatch(/ · Mini Hex$/);
  expect((await pictureAt(url, preview.image)).equals(await pictureAt(url, "/covers/mini-hex.png"))).toBe(
    false,
  );

  await page.goto(`${link}?move=2`);
  await expect.poll(() => stonesIn(board)).toBe(2);
  await screen.press(screen.button("Next move"));
  await expect.poll(() => stonesIn(board)).toBe(3);

  await tableAction(screen, "Share");
  const file = join(scratchFolder(), "game.txt");
  writeFileSync(file, (await downloaded(screen, "Download")).bytes);
  expect(JSON.parse(await expectToPass(project, command, "verify", file))).toMatchObject({
    game: "mini-hex",
    moves,
    position: end,
    winners: [end.winner],
    fair: true,
  });

  await page.goto(`${link}/study?review`);
  await page.locator("review-panel table").waitFor();

  await page.goto(
    await clubSite({ "/": `<script src="${url}/embed.js"></script><hexroom-replay game="${link}">` }),
  );
  const embed = page.getByRole("group", { name: "Mini Hex" });
  await embed.getByText("wins").waitFor();
  expect(await stonesIn(embed)).toBe(moves);

  await page.goto(`${url}/learn/mini-hex`);
  await screen.untilText("Join your sides");
  await page.goto(`${url}/rules/mini-hex`);
  await screen.untilText("Take turns to place a stone");
});
