// A championship's page, as those who follow it read it.
import { expect, test } from "vitest";
import { Game } from "../support/api.ts";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import {
  enterResult,
  organise,
  playBySeed,
  startedCup,
  tableOf,
  textsOf,
} from "../support/championship-reader.ts";
import { seatAll } from "../support/championship.ts";
import { startSite } from "../support/site.ts";

const openScreen = useBrowser();

async function read(url, cup, { device = PHONE, as, query = "" } = {}) {
  const screen = await openScreen(device);
  if (as) await screen.signIn(url, cup.people[as - 1]);
  await screen.page.goto(`${url}/championship/${cup.id}${query}`);
  await screen.page.locator(".tabs").waitFor();
  return screen;
}

const openTab = (screen, name) => screen.press(screen.page.getByRole("radio", { name }));
const texts = (screen, selector) => textsOf(screen.page.locator(selector));
const queryOf = (screen) => new URL(screen.page.url()).search;

test("a cross-table sums and marks each pairing, and shows the tie-break that decided and who goes on", async () => {
  const { url, api } = await startSite();
  const phases = [{ format: "round-robin", advance: 2, games: 2, days: 7 }, { format: "knockout" }];
  const cup = await startedCup(api, ["Ada", "Bo", "Cy", "Di"], { game: "hextri", phases });
  await enterResult(cup, [1, 2], [0, 1]);
  const { game } = await enterResult(cup, [1, 3], [0.5, 0.5]);
  await enterResult(cup, [1, 3], [1, 0]);
  await enterResult(cup, [2, 3], [0.5, 0.5]);
  await organise(cup, { type: "replay", game });
  await enterResult(cup, [1, 3], [0.5, 0.5]);
  await cup.send(cup.people[3], { type: "withdraw" });

  const screen = await read(url, cup, { as: 1 });
  expect(await tableOf(screen)).toEqual([
    ["1", "Bo", "3.5 H2H 1", "", "1 1/2", "0.5 1/2", "2*", "4", "3"],
    ["2", "Ada", "3.5 H2H 0", "0 1/2", "", "1.5†", "2*", "5", "3"],
    ["3", "Cy", "3", "0.5 1/2", "0.5†", "", "2*", "5", "2"],
    ["4", "Di withdrawn", "0", "0*", "0*", "0*", "", "6", "0"],
  ]);
  expect(await texts(screen, "tr.advances .name")).toEqual(["Bo", "Ada"]);
  expect(await texts(screen, ".rules li b")).toEqual([
    "Wins:",
    "Head-to-head (H2H):",
    "Sonneborn-Berger (SB):",
    "Seed:",
  ]);
  expect(await texts(screen, ".own-games li")).toEqual([
    expect.stringMatching(/^Bo ?Round \d · Game 2 of 2 · 0 – 1 so far · Play by .* Chat and times ?Play$/),
  ]);
  await screen.press(screen.page.getByRole("link", { name: /^Ada against Cy, 1.5 – 0.5/ }));
  await screen.page.waitForURL(/\/pairing\/\w+$/);
});

test("on a phone the reader's own group is first, anyone's is found by name, and the address keeps the choice", async () => {
  const { url, api } = await startSite();
  const names = Array.from({ length: 18 }, (_, index) => (index === 4 ? "Zoé Kővári" : `Entrant ${index}x`));
  const cup = await startedCup(api, names, { phases: [{ format: "round-robin", groupSize: 3 }] });
  const screen = await read(url, cup, { as: 6 });
  const groups = () => texts(screen, ".group h2");
  expect(await groups()).toEqual(["Group F", "Group A", "Group B", "Group C"]);
  await screen.press(screen.button("Show all 6"));
  await expect.poll(groups).toHaveLength(6);

  await screen.page.getByLabel("Find a player").fill("kovari");
  await screen.page.keyboard.press("Enter");
  await expect.poll(groups).toEqual(["Group E"]);
  expect([
    await texts(screen, "tr.searched .name"),
    await screen.page.locator("fixture-list li").count(),
  ]).toEqual([["Zoé Kővári"], 2]);
  expect(queryOf(screen)).toBe(`?phase=1&player=${cup.people[4].id}`);

  await screen.page.getByLabel("Group", { exact: true }).selectOption("Group B");
  expect(queryOf(screen)).toBe("?phase=1&group=B");
  await screen.page.reload();
  await expect.poll(groups).toEqual(["Group B"]);
  expect(await screen.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test("a Swiss phase has Buchholz, and each round's pairings and bye", async () => {
  const { url, api } = await startSite();
  const cup = await startedCup(api, 3, { game: "hextri", phases: [{ format: "swiss", rounds: 2 }] });
  const screen = await read(url, cup, { as: 3 });
  await screen.untilText("You have a bye in round 1.");
  await playBySeed(cup, ({ round }) => round === 1);
  await expect
    .poll(() => texts(screen, ".round li"))
    .toEqual([expect.stringMatching(/Not started$/), "Player 2 Bye"]);
  expect(await texts(screen, "thead th")).toContain("Buchholz");
  await screen.page.getByRole("combobox", { name: "Round" }).selectOption("Round 1");
  await expect.poll(() => texts(screen, ".round li")).toEqual(["Player 1 1 Player 2 0", "Player 3 Bye"]);
});

test("a bracket shows byes, deciding games and walkovers, a round at a time on a phone, and ends on a podium", async () => {
  const { url, api } = await startSite();
  const cup = await startedCup(api, 6, { game: "hextri", phases: [{ format: "knockout" }] });
  const [phone, desktop] = [
    await read(url, cup, { as: 1 }),
    await read(url, cup, { device: DESKTOP, as: 5 }),
  ];
  await phone.untilText("You have a bye.");
  expect(await texts(phone, ".bracket h3")).toEqual(["Quarter-finals"]);
  expect(await texts(desktop, ".bracket h3")).toEqual(["Quarter-finals", "Semi-finals", "Final"]);

  await enterResult(cup, [4, 5], [0.5, 0.5]);
  await enterResult(cup, [4, 5], [1, 0]);
  await enterResult(cup, [3, 6], [1, 0], { isForfeit: true });
  await desktop.untilText("You are out. Your last round: Quarter-finals.");
  await expect
    .poll(() => texts(desktop, ".bracket section:first-child li"))
    .toEqual([
      "Player 1 Bye",
      "Player 4 1.5 Player 5 0.5 Deciding game",
      "Player 2 Bye",
      "Player 3 1 Player 6 0 By forfeit",
    ]);
  await expect.poll(() => texts(phone, ".bracket h3")).toEqual(["Semi-finals"]);

  await playBySeed(cup);
  await phone.untilText("Player 1 is the champion.");
  expect(await texts(phone, ".podium li")).toEqual([
    "1 Player 1",
    "2 Player 2",
    expect.stringMatching(/^3 Player 3 ?Player 4$/),
  ]);
  await openTab(phone, "Final order");
  await expect
    .poll(async () => (await tableOf(phone)).map(([place]) => place))
    .toEqual(["1", "2", "3", "3", "5", "5"]);
});

test("the organisers' texts stay text, and anyone can read who did what and why", async () => {
  const { url, api } = await startSite();
  const cup = await startedCup(api, ["Ada", "Bo"], { description: "<b>Bring</b>\ntiles" });
  await organise(cup, { type: "notice", text: "<i>Sunday</i>" });
  const screen = await read(url, cup, { query: "?view=log" });
  expect(await screen.page.getByText("Bring").innerText()).toBe("<b>Bring</b>\ntiles");
  await organise(cup, { type: "cancel", reason: "The hall is <closed>" });
  await expect
    .poll(() => texts(screen, "championship-log li"))
    .toEqual([
      expect.stringMatching(/^The championship was cancelled\. Reason: The hall is <closed> ?Ada · /),
      expect.stringMatching(/^A notice was posted\. <i>Sunday<\/i> ?Ada · /),
      expect.stringMatching(/^The seeding was changed\./),
    ]);
  expect(await texts(screen, "section.panel")).toEqual([
    expect.stringMatching(/^Cancelled on .* The hall is <closed>$/),
  ]);
});

test("a championship in which no game was played has no champion", async () => {
  const { url, api } = await startSite();
  const cup = await startedCup(api, 2);
  await enterResult(cup, [1, 2], [20, 0], { isForfeit: true });
  const screen = await read(url, cup);
  await screen.untilText("No game was played, so there is no champion.");
  expect(await screen.page.locator(".podium").count()).toBe(0);
});

test("the board of a live game moves while it is in the window", async () => {
  const { url, api, settled } = await startSite();
  const clock = { kind: "fischer", initialSeconds: 900, incrementSeconds: 0 };
  const cup = await startedCup(api, 2, { clock });
  await settled();
  const [{ game: id, players }] = (await cup.page()).fixtures;
  const game = await seatAll(
    new Game(
      api,
      id,
      players.map((player) => cup.people.find((each) => each.id === player)),
    ),
  );
  await game.play(1);
  const screen = await read(url, cup, { device: DESKTOP });
  const boards = screen.page.locator("fixture-boards");
  await boards.scrollIntoViewIfNeeded();
  await expect.poll(() => boards.locator(".laid").count()).toBe(1);
  await game.play(2);
  const { position } = await game.state();
  await expect.poll(() => boards.locator(".laid").count(), { timeout: 20_000 }).toBe(position.board.length);
});

test("a reader fetches only changes, nothing while hidden, and catches up after a cut network", async () => {
  const { url, api } = await startSite();
  const cup = await startedCup(api, 4, { game: "hextri" });
  const screen = await read(url, cup);
  const { page } = screen;
  const points = async () => (await tableOf(screen)).map((row) => Number.parseFloat(row[2]));
  const asked = [];
  page.on("request", (request) => request.url().includes("/api/championships/") && asked.push(request.url()));
  await enterResult(cup, [1, 2], [1, 0]);
  await expect.poll(points).toEqual([1, 0, 0, 0]);
  expect(asked.filter((address) => !address.includes("?after="))).toEqual([]);

  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const other = await read(url, cup);
  await setHidden(true);
  await enterResult(cup, [1, 3], [1, 0]);
  await expect.poll(async () => (await tableOf(other))[0][2]).toBe("2");
  expect(await points()).toEqual([1, 0, 0, 0]);
  await setHidden(false);
  await expect.poll(points).toEqual([2, 0, 0, 0]);

  await page.route("**/api/**", (route) => route.abort());
  const failed = page.waitForEvent("requestfailed", (request) =>
    request.url().includes("/api/championships/"),
  );
  await enterResult(cup, [1, 4], [1, 0]);
  await failed;
  await page.unrouteAll();
  await expect.poll(points, { timeout: 20_000 }).toEqual([3, 0, 0, 0]);
});

test("after a restore, the page drops the results that the site no longer has", async () => {
  const { url, api } = await startSite();
  const cup = await startedCup(api, 3, { game: "hextri" });
  const backup = await cup.page();
  await enterResult(cup, [1, 2], [1, 0]);
  const screen = await read(url, cup);
  expect(await texts(screen, "a.scored")).toEqual(["1", "0"]);
  // A site answers a reader who is ahead of its log with the whole page.
  await screen.page.route("**/api/championships/*", (route) => route.fulfill({ json: backup }));
  await screen.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => texts(screen, "a.scored")).toEqual([]);
});

test("only an organiser gets the tools, and an address opens those of a fixture", async () => {
  const { url, api } = await startSite();
  const cup = await startedCup(api, 2, { phases: [{ format: "knockout" }] });
  const query = `?view=games&fixture=${(await cup.page()).fixtures[0].game}`;
  const entrant = await read(url, cup, { as: 2, query });
  await entrant.page.locator("fixture-list li").waitFor();
  expect([
    await entrant.button("Manage…").count(),
    await entrant.page.evaluate(() => customElements.get("organiser-tools")),
  ]).toEqual([0, undefined]);
  const organiser = await read(url, cup, { as: 1, query });
  await organiser.page.getByRole("dialog").getByRole("radio", { name: "Forfeit", exact: true }).waitFor();
  expect(queryOf(organiser)).toBe("?view=games");
});

test("a printout has every table and the bracket, black on white, within the sheet and without controls", async () => {
  const { url, api } = await startSite();
  const phases = [{ format: "round-robin", groupSize: 2, advance: 1 }, { format: "knockout" }];
  const cup = await startedCup(api, 10, { game: "hextri", phases });
  await playBySeed(cup, ({ phase }) => phase === 0);
  const screen = await read(url, cup, {
    device: { viewport: { width: 700, height: 1000 }, colorScheme: "dark" },
    as: 1,
  });
  const { page } = screen;
  expect(await page.locator(".printout").count()).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const shown = (selector) => page.locator(selector).filter({ visible: true });
  expect(await textsOf(shown(".bracket h3"))).toEqual(["Quarter-finals", "Semi-finals", "Final"]);
  expect([await shown("table").count(), await shown("button, input, select, nav, .button").count()]).toEqual([
    6, 0,
  ]);
  expect(
    await page.evaluate(() => {
      const { color, backgroundColor } = getComputedStyle(document.documentElement);
      return [color, backgroundColor, document.documentElement.scrollWidth];
    }),
  ).toEqual(["rgb(0, 0, 0)", "rgb(255, 255, 255)", 700]);
});
