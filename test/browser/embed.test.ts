import { expect, test } from "vitest";
import { printRecord } from "../../engine/record/print.ts";
import { packRecord } from "../../web/data/record-link.ts";
import { useBrowser } from "../support/browser.ts";
import { TestGame } from "../support/random-games.ts";
import { recordAt } from "../support/records.ts";
import { startSite } from "../support/site.ts";
import { clubSite } from "../support/studies.ts";

const openScreen = useBrowser();

const REFRESH_MS = 15_000;

const NAMES = ["Ada", "Bo"];

const WITH_VARIATION = `[Game "hextri"] [Red "Ada"] [Blue "Bo"]
L@H5 L@H15 (L@H14 {A variation.}) +H5`;

const tag = (attributes, text = "") => `<hexroom-replay ${attributes}>${text}</hexroom-replay>`;

/** Opens a page on another origin that has these tags. Returns a locator for each. */
async function embed({ page }, url, tags) {
  await page.goto(await clubSite({ "/": `<script src="${url}/embed.js"></script>${tags.join("")}` }));
  return page.locator("hexroom-replay").all();
}

const untilMove = (replay, move, last) =>
  expect
    .poll(() => replay.getByRole("slider").getAttribute("aria-valuetext"))
    .toBe(`Move ${move} of ${last}`);

const linkOut = (replay) =>
  replay.getByRole("link").filter({ hasText: "Open in Hexroom" }).getAttribute("href");

async function siteWithGame(moves) {
  const { url, api } = await startSite();
  const game = await (await api.game({ people: await api.players("Ada", "Bo") })).play(moves);
  return { url, game, link: `${url}/game/${game.id}` };
}

test("it opens at the move in its attribute or its link, whatever punctuation follows", async () => {
  const { url, game, link } = await siteWithGame(8);
  const moves = {
    [`game="${link}?move=3"`]: 3,
    [`game="${link}?move=3."`]: 3,
    [`game=" ${link}/study?guest=2&move=3&line=2.1). "`]: 3,
    [`game="/game/${game.id}?move=3#chat"`]: 3,
    [`game="${game.id}?move=0"`]: 0,
    [`game="${game.id}." move="3."`]: 3,
    [`game="${link}?move=3" move="5"`]: 5,
    [`game="${link}?move=3" move=""`]: 3,
    [`game="${link}?move=300"`]: 8,
    [`game="${link}." move="soon"`]: 8,
  };
  const replays = await embed(
    await openScreen(),
    url,
    Object.keys(moves).map((attributes) => tag(attributes)),
  );
  for (const [index, move] of Object.values(moves).entries()) await untilMove(replays[index], move, 8);
});

test("its script has no bot in it", async () => {
  const { url } = await startSite();
  const script = await (await fetch(`${url}/embed.js`)).text();
  expect(["legalMoves", "baselines"].filter((name) => script.includes(name))).toEqual(["legalMoves"]);
});

test("a link that leads to no game says so", async () => {
  const { url } = await startSite();
  const tags = ["http://", `${url}/lobby`, "none?move=3"].map((link) => tag(`game="${link}"`));
  const replays = await embed(await openScreen(), url, tags);
  for (const replay of replays)
    await expect.poll(() => replay.getByRole("status").innerText()).toBe("There is no game here");
});

test("a move and an error in a record are in the tag's language", async () => {
  const { url } = await startSite();
  const [game, error] = await embed(await openScreen(), url, [
    tag('lang="hu" move="1"', WITH_VARIATION),
    tag('lang="hu"', '[Game "hextri"] [Red "Ada"] [Blue "Bo"] [First "Cy"]'),
  ]);
  await expect.poll(() => game.locator(".caption").innerText()).toContain("mezőn nyit.");
  await expect
    .poll(() => error.getByRole("status").innerText())
    .toBe("1. sor, First fejléc: Az értéke Red vagy Blue lehet.");
});

test("its link opens the site at the move that is shown", async () => {
  const { url, link } = await siteWithGame(8);
  const screen = await openScreen();
  const [replay] = await embed(screen, url, [tag(`game="${link}"`)]);
  expect(await linkOut(replay)).toBe(link);
  await screen.doubleTap(replay.getByRole("button", { name: "Previous move" }));
  await untilMove(replay, 6, 8);
  await screen.page.goto(await linkOut(replay));
  await screen.untilTiles(6);
});

test("a variation is kept on the way in and on the way out", async () => {
  const [{ url }, screen] = [await startSite(), await openScreen()];
  const study = `${url}/study?move=2&line=2.1`;
  const replays = await embed(screen, url, [
    tag('move="2" line="2.1)"', WITH_VARIATION),
    tag(`game="${study}${await packRecord(WITH_VARIATION)}."`),
  ]);
  for (const replay of replays) {
    await replay.locator(".caption").getByText("A variation.").waitFor();
    expect(await linkOut(replay)).toContain(`${study}#record=`);
  }
});

test("a record whose text arrives in parts opens at its move", async () => {
  const { url } = await startSite();
  const [start, rest] = printRecord(recordAt(new TestGame().play(8), NAMES)).split(/(?=^3\. )/m);
  const [replay] = await embed(await openScreen(), url, [tag('move="5"', start)]);
  await untilMove(replay, 2, 2);
  await replay.evaluate((element, text) => element.append(text), rest);
  await untilMove(replay, 5, 8);

  await replay.evaluate((element) => element.setAttribute("move", "7"));
  await untilMove(replay, 7, 8);
  await replay.evaluate((element) => element.removeAttribute("move"));
  await untilMove(replay, 8, 8);
});

test("a live game is followed, unless a move was given or chosen", async () => {
  const { url, game, link } = await siteWithGame(4);
  const screen = await openScreen();
  await screen.page.clock.install();
  const [following, given, chosen] = await embed(
    screen,
    url,
    ["", "?move=4", ""].map((query) => tag(`game="${link}${query}"`)),
  );
  await chosen.getByRole("button", { name: "Previous move" }).click();
  for (const replay of [following, given]) await untilMove(replay, 4, 4);

  await game.play(2);
  await screen.page.clock.fastForward(REFRESH_MS);
  await untilMove(following, 6, 6);
  await untilMove(given, 4, 6);
  await untilMove(chosen, 3, 6);
});

test("a result says who won and why", async () => {
  const { url } = await startSite();
  const start = '[Game "hextri"] [Red "Ada"] [Blue "Bo"]\nL@H5 L@H15';
  const records = [
    `${start} Red resigns`,
    `${start} Blue times out`,
    printRecord(recordAt(new TestGame().play(), NAMES)),
  ];
  const replays = await embed(
    await openScreen(),
    url,
    records.map((text) => tag("", text)),
  );
  const captions = await Promise.all(
    replays.map((replay) => replay.locator(".caption b").last().innerText()),
  );
  expect(captions).toEqual([
    expect.stringMatching(/^Bo wins.* resignation/),
    expect.stringMatching(/^Ada wins.* on time/),
    expect.stringMatching(/^Ada wins.* on points/),
  ]);
});
