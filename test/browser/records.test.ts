import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { verify } from "../../engine/record/fairness.ts";
import { parseRecords } from "../../engine/record/parse.ts";
import { printRecord } from "../../engine/record/print.ts";
import { tableAction } from "../support/actions.ts";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { TestGame } from "../support/random-games.ts";
import { parsed, recordAt } from "../support/records.ts";
import { startSite } from "../support/site.ts";
import {
  clubSite,
  comment,
  downloaded,
  dropFile,
  sharedLink,
  siteWithBlunder,
  treeOn,
} from "../support/studies.ts";

const openScreen = useBrowser();

const WITH_CLIPBOARD = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };

async function copied(screen, button) {
  await screen.press(screen.button(button));
  await screen.untilText("Copied");
  return screen.page.evaluate(() => navigator.clipboard.readText());
}

test("a finished game's page checks its draws and explains how, and an altered draw fails", async () => {
  const { url, api } = await startSite();
  const game = await (await api.game()).play(3);
  const screen = await (await openScreen(WITH_CLIPBOARD)).open(game);
  const { page } = screen;
  await game.send(game.players[0], { type: "resign" });
  await screen.press(page.getByRole("button", { name: "Fair: every draw and roll checks out (15 in all)" }));
  await screen.untilText((await game.state()).secret);
  await screen.press(screen.button("Close"));

  await screen.press(screen.button("Share"));
  const text = await copied(screen, "Copy record");
  const { tree, rules } = parsed(text);
  const [drawn, [other]] = [tree[3].act.chance, rules.outcomes(tree[3].position)];
  await page.goto(`${url}/study`);
  await page.getByRole("textbox", { name: "Record" }).waitFor();
  await page.evaluate(
    (altered) => navigator.clipboard.writeText(altered),
    text.replace(`=${drawn}\n`, `=${other}\n`),
  );
  await page.keyboard.press("ControlOrMeta+V");
  await screen.untilText(`Not fair: move 3 has ${other} where the secret gives ${drawn}.`);
});

test("a file's error names the file and leaves the draft alone, and its text can be corrected in the field", async () => {
  const { url } = await startSite();
  const text = printRecord(recordAt(new TestGame().play(3)));
  const screen = await openScreen(DESKTOP);
  const { page } = screen;
  await page.goto(url);
  await screen.way("Tantrix", "Rules").waitFor();
  await dropFile(
    screen,
    Buffer.from(`\ufeff${text.replace("@0,0", "@0,7").replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await screen.untilText(/^\s*game.txt: Line 14, move 1, .*: The first tile goes on 0,0\./);
  await screen.press(screen.button("Correct it here"));
  const field = page.getByRole("textbox", { name: "Record" });
  expect(
    await field.evaluate(({ value, selectionStart, selectionEnd }) =>
      value.slice(selectionStart, selectionEnd),
    ),
  ).toMatch(/^1\. \d+@0,7\S+$/);

  await field.fill(text);
  await dropFile(screen, Buffer.from("A shopping list"), "shopping.txt");
  await screen.untilText(/shopping.txt: .*This is no record\./);
  const [error, draft] = [await page.getByRole("alert").boundingBox(), await field.boundingBox()];
  expect(error.y).toBeLessThan(draft.y);
  expect([await field.inputValue(), await screen.button("Correct it here").count()]).toEqual([text, 0]);
  await screen.press(screen.button("Open"));
  await screen.untilTiles(3);
  await screen.press(screen.link("Studies"));
  await screen.press(screen.button("Delete this study"));
  await screen.untilText("None yet.");

  await page.goto(`${url}/study#record=${deflateSync(Buffer.alloc(2 ** 28, " ")).toString("base64url")}`);
  await screen.untilText("A record can have 1 MB at most.");
});

test("a typo that would hide a move or an ending is explained in Hungarian", async () => {
  const [{ url }, screen] = [await startSite(), await openScreen({ ...DESKTOP, locale: "hu" })];
  await screen.page.goto(`${url}/study`);
  for (const [moves, why] of [
    ["L@H5 ; Blue resigns", "2. sor: „Blue resigns” egy ; után áll, így csak megjegyzés lenne."],
    ["1. L@H5 {merész\n2. L@H15}", "3. sor: „L@H15” egy megjegyzés belsejében áll (kezdete: 2. sor)."],
  ]) {
    const text = `[Game "hextri"] [Red "Ada"] [Blue "Bo"]\n${moves}`;
    await screen.page.getByLabel("Játszmalap", { exact: true }).fill(text);
    await screen.press(screen.button("Megnyitás"));
    await screen.untilText(why);
  }
});

test("a game that was played at a table is entered on the board", async () => {
  const { url } = await startSite();
  const screen = await openScreen(PHONE);
  const { page } = screen;
  const tile = (number) =>
    page.getByRole("dialog").getByRole("button", { name: `Tile ${number}`, exact: true });
  await page.goto(`${url}/study`);
  await screen.press(screen.button("Enter a game on the board"));
  await page.getByLabel("Name of player 1").fill("Ada");
  await screen.press(page.getByRole("radio", { name: "Blue" }));
  await screen.press(screen.button("Go to the board"));
  await screen.untilText("Give each player six tiles.");
  for (const number of [55, 3, 9, 21, 30, 42, 1, 8, 14, 26, 33, 47]) await screen.press(tile(number));
  await screen.press(screen.button("Go to the board"));

  await screen.play("1@0,0/0", "tapTile");
  await screen.press(tile(2));
  await screen.untilTiles(1);
  await screen.press(screen.button("Ending"));
  await screen.press(screen.button("Ada resigns"));
  await screen.untilText("Ada resigned.");
  await screen.press(screen.button("Share"));
  expect(verify(parsed(String((await downloaded(screen, "Download")).bytes)))).toMatchObject({
    moves: 1,
    winners: [1],
    fair: null,
    position: {
      hands: [
        [3, 9, 21, 30, 42, 55],
        [2, 8, 14, 26, 33, 47],
      ],
    },
  });
});

test("all of a player's games come in one file, from which any of them opens", async () => {
  const site = await startSite();
  const people = await site.api.players("Ada", "Bo");
  const count = 27;
  for (let made = 0; made < count; made++) {
    const game = await site.api.game({ people, game: made % 2 ? "hextri" : "tantrix", private: made === 0 });
    await (await game.play(2)).send(people[0], { type: "resign" });
  }
  await site.settled();
  expect((await site.api.get("me/history", people[0])).cursor).toBeDefined();
  const screen = await (await openScreen(DESKTOP)).open(await site.api.game({ people }), people[0]);
  await screen.page.goto(`${site.url}/player/${people[0].id}`);
  await screen.page.route("**/record", (route) => route.abort(), { times: 1 });
  const { bytes } = await downloaded(screen, "Download all");
  const records = parseRecords(String(bytes)).value;
  expect(records.map((record) => verify(record).fair)).toEqual(Array(count).fill(true));

  await dropFile(screen, bytes);
  await screen.untilText(`Which of its ${count} games?`);
  await screen.press(screen.page.getByRole("button", { name: /HEX-TRI Duels/ }).first());
  expect(await treeOn(screen)).toHaveLength(4);
});

test("if the board for entering a game cannot be loaded, the page says so", async () => {
  const [{ url }, screen] = [await startSite(), await openScreen()];
  await screen.page.route(/\/study-kit-/, (route) => route.abort());
  await screen.page.goto(`${url}/study`);
  await screen.press(screen.button("Enter a game on the board"));
  await expect
    .poll(() => screen.page.getByRole("alert").allInnerTexts())
    .toEqual([expect.stringContaining("cannot be reached")]);
});

test("a game on this device is shared by a link while it goes on, without its secret, and as a picture", async () => {
  const { url } = await startSite();
  const screen = await openScreen(DESKTOP);
  const { page } = screen;
  await page.goto(url);
  await screen.press(screen.way("Tantrix", "Play on this device"));
  await screen.press(screen.button("Start game"));
  const { hands, toMove } = await screen.position();
  await screen.play(`${hands[toMove][0]}@0,0/0`);
  await screen.untilMoves(1);
  const friend = await openScreen(DESKTOP);
  await tableAction(screen, "Share");
  await friend.page.goto(await sharedLink(screen));
  expect(await friend.position()).toEqual(await screen.position());
  expect(String((await downloaded(screen, "Download")).bytes)).not.toContain("Secret");

  const { bytes } = await downloaded(screen, "Save PNG");
  const colours = await page.evaluate(
    async (numbers) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(numbers)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, image.width, 1100).data.buffer);
      const share = (abgr) => pixels.filter((pixel) => pixel === abgr).length / pixels.length;
      return { width: image.width, tile: share(0xff1d1b1b), table: share(0xffbdd6e3) };
    },
    [...bytes],
  );
  expect([colours.width, colours.tile > 0.03, colours.table > 0.5]).toEqual([1280, true, true]);
});

test("a club's page on another origin replays a game, a study and a file, with the code that the dialog gives", async () => {
  const { url, game } = await siteWithBlunder("hextri");
  const screen = await (await openScreen(WITH_CLIPBOARD)).open(game, undefined, "?move=4");
  const { page } = screen;
  await screen.press(screen.button("Share"));
  const ofGame = await copied(screen, "Copy HTML");
  await screen.open(game, undefined, "/study?move=1");
  await comment(screen, "</hexroom-replay><img src=x> &amp; so on");
  await screen.press(screen.button("Share"));
  const ofStudy = await copied(screen, "Copy HTML");
  const club = await clubSite({
    "/": `${ofGame}${ofStudy}<hexroom-replay src="game.txt"></hexroom-replay><hexroom-replay game="${url}/game/none"></hexroom-replay>`,
    "/game.txt": printRecord(recordAt(new TestGame().play())),
  });
  const requests = [];
  page.on("request", (request) => requests.push(request.url().replace(url, "")));
  await page.goto(club);
  const [first, second, third, fourth] = [0, 1, 2, 3].map((index) =>
    page.locator("hexroom-replay").nth(index),
  );

  await first.getByText("enters a piece on T2.").waitFor();
  await first.getByText("<i>Bő</i>").first().waitFor();
  await first.getByRole("button", { name: "Next move" }).click();
  await page.keyboard.press("ArrowRight");
  await first.getByText("6 / 31").waitFor();
  await first.getByText("1×").waitFor();
  await second.getByText("<i>Bő</i>").first().waitFor();
  await second.getByText("</hexroom-replay><img src=x> &amp; so on").waitFor();
  await third.getByText("Ada wins").waitFor();
  expect(await third.locator(".picture .laid").count()).toBe(56);
  await fourth.getByText("There is no game here").waitFor();
  expect(new Set(requests.filter((path) => path.startsWith("/")))).toEqual(
    new Set(["/embed.js", `/api/games/${game.id}/record`, "/api/games/none/record"]),
  );
  expect(await page.evaluate(async (script) => (await fetch(script)).ok, `${url}/embed.js`)).toBe(true);

  await page.goto(await second.getByRole("link", { name: "Open in Hexroom" }).getAttribute("href"));
  expect((await treeOn(screen))[1]).toContain("so on");
});
