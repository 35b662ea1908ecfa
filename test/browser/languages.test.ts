import { expect, test, vi } from "vitest";
import { printRecord } from "../../engine/record/print.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { DESKTOP, useBrowser } from "../support/browser.ts";
import { livelySite, otherTab, untilLanguage, wordsOn } from "../support/languages.ts";
import { duelTable, recordAt } from "../support/records.ts";
import { startSite } from "../support/site.ts";
import { clubSite } from "../support/studies.ts";

const openScreen = useBrowser();
const HUNGARIAN = { ...DESKTOP, locale: "hu-HU", timezoneId: "UTC" };
const CATALOGUE = "**/assets/hu-*.js";

test("a Hungarian browser gets Hungarian moves, dates, numbers and refusals, until English is chosen", async () => {
  const { url, api } = await startSite({ now: () => Date.UTC(2027, 2, 15, 12) });
  const clock = { kind: "fischer", initialSeconds: 90, incrementSeconds: 0 };
  const game = await api.game({ game: "hextri", people: await api.players("Ada", "Bo"), clock });
  const { player, command } = await game.next();
  await game.send(player, { ...command, move: "L@H5" });
  await game.send(player, { type: "resign" });
  const screen = await (await openScreen(HUNGARIAN)).open(game);
  const { page } = screen;
  await untilLanguage(screen, "hu");
  await screen.untilText("Nyit");
  await screen.untilText("2027. márc. 15.");
  await screen.untilText("1,5 perc · Barátságos");

  await page.goto(`${url}/study`);
  const headers = '[Game "tantrix"] [Blue "Bo"] [Red "Ada"]\n[BlueHand "1 8 14 26 33 47"]';
  const dealt = `${headers} [RedHand "3 9 21 30 42 55"] [First "Blue"]`;
  for (const [text, why] of [
    ['[Game "sakk"]', "1. sor, Game fejléc: Az értéke tantrix vagy hextri lehet."],
    [headers, "1. sor, nincs RedHand fejléc: Ide 6 lapka száma kell, 1 és 56 között."],
    [`${dealt}\n1@0,0/0=2 {`, "3. sor: Ennek a megjegyzésnek hiányzik a végéről a } jel."],
    [
      `${dealt}\n1@0,0/0=2 3@5,5/0=4`,
      "3. sor, 2. lépés, „3@5,5/0=4”: A lapkának érintkeznie kell egy másikkal.",
    ],
  ]) {
    await page.getByLabel("Játszmalap", { exact: true }).fill(text);
    await screen.press(screen.button("Megnyitás"));
    await screen.untilText(why);
  }

  await screen.press(screen.button("Beállítások"));
  await screen.press(page.getByRole("radio", { name: "English" }));
  await screen.untilText("Line 3, move 2");
  await page.reload();
  await screen.untilText("Open a record");
  await untilLanguage(screen, "en");
});

test("a switch turns every kind of page into what a fresh load shows", async () => {
  const { url, finished, people, paths } = await livelySite();
  const screen = await (await openScreen(DESKTOP)).open(finished, people[0]);
  const { page } = screen;
  const fresh = await page.context().newPage();
  const choose = await otherTab(screen, url);
  async function settled() {
    let [before, words] = [[], await wordsOn(page)];
    while (
      String(before) !== String(words) ||
      words.some((text) => /^(Loading|Betöltés|Setting the table|Előkészítjük)/.test(text))
    ) {
      await page.waitForTimeout(200);
      [before, words] = [words, await wordsOn(page)];
    }
  }

  for (const [index, [name, path]] of Object.entries(paths).entries()) {
    await screen.navigate(path);
    await settled();
    const language = index % 2 === 0 ? "hu" : "en";
    await choose(language);
    await untilLanguage(screen, language);
    // Both are read anew until they agree, since either may still be waiting for an answer.
    await fresh.goto(page.url());
    await vi.waitFor(async () => expect(await wordsOn(page), name).toEqual(await wordsOn(fresh)), {
      timeout: 30_000,
    });
    await fresh.goto(`${url}/logo.svg`);
  }
});

test("a switch loses nothing that is typed, chosen or half played", async () => {
  const { url, api } = await startSite();
  const game = await (await api.game()).play(2);
  const { player } = await game.next();
  const screen = await (await openScreen(DESKTOP)).open(game, player);
  const { page } = screen;
  const choose = await otherTab(screen, url);
  const move = tantrix.formatMove(tantrix.legalMoves(await screen.position()).at(-1));
  await screen.press(screen.button("Chat").first());
  await page.getByLabel("Message", { exact: true }).fill("Jó játék");
  await screen.lay(move);
  await choose("hu");
  expect(await page.getByLabel("Üzenet", { exact: true }).inputValue()).toBe("Jó játék");
  await screen.press(screen.button("A lépés véglegesítése"));
  await screen.untilMoves(3);
  expect((await game.events()).at(-1).move).toBe(move);

  await game.send(player, { type: "resign" });
  await screen.press(screen.link("Elemzés"));
  await screen.press(screen.button("Megjegyzés"));
  await page.getByRole("textbox", { name: "Megjegyzés" }).fill("Erős lépés");
  await choose("en");
  await screen.untilText("Comment on move 3");
  expect(await page.getByRole("textbox", { name: "Comment" }).inputValue()).toBe("Erős lépés");

  await page.goto(`${url}/championships`);
  await screen.press(screen.button("Open a championship"));
  await page.getByLabel("Name of the championship").fill("Téli kupa");
  await screen.press(page.getByRole("radio", { name: "HEX-TRI Duels" }));
  await screen.press(page.getByText("Phases, clock, description and public list"));
  await screen.press(page.getByRole("radio", { name: "Grand" }));
  await choose("hu");
  await screen.press(screen.button("Kiírás"));
  await screen.untilText("Téli kupa");
  await screen.untilText("Nagy tábla.");
});

test("words that come late or never leave a sound page, and the last choice holds", async () => {
  const { url } = await startSite();
  const screen = await openScreen(HUNGARIAN);
  const { page } = screen;
  await page.route(CATALOGUE, (route) => route.abort());
  await page.goto(`${url}/lobby`);
  await screen.untilText("Quick game");
  await untilLanguage(screen, "en");

  await page.unroute(CATALOGUE);
  const asked = new Promise((resolve) => page.route(CATALOGUE, resolve));
  await page.reload();
  const request = await asked;
  await screen.untilText("Quick game");
  await screen.press(screen.button("Settings"));
  await screen.press(page.getByRole("radio", { name: "English" }));
  await request.continue();
  await page.evaluate(
    `import(${JSON.stringify(request.request().url())}).then(() => new Promise(requestAnimationFrame))`,
  );
  expect((await wordsOn(page))[0]).toBe("en");
  await screen.press(page.getByRole("radio", { name: "magyar" }));
  await screen.untilText("Gyors játék");
});

test("an embedded replay speaks the language of its tag, of its page or of the browser", async () => {
  const { url } = await startSite();
  const record = printRecord(recordAt(duelTable({}, 4), ["Ada", "Bo"]));
  const replay = (attributes = "", text = record) =>
    `<hexroom-replay move="1" ${attributes}>${text}</hexroom-replay>`;
  const script = `<script src="${url}/embed.js" defer></script>`;
  const club = await clubSite({
    "/": `<html lang="hu">${script}${replay()}${replay('lang="en-GB"')}<p lang="en">${replay()}</p>${replay("", "szia")}`,
    "/plain": `<html lang="">${script}${replay()}`,
  });
  const { page } = await openScreen(DESKTOP);
  await page.goto(club);
  const nth = (index) => page.locator("hexroom-replay").nth(index);
  await nth(0).getByText("mezőn nyit.").waitFor();
  await nth(1).getByText("opens on").waitFor();
  await nth(2).getByText("opens on").waitFor();
  await nth(3).getByText("1. sor: Ez nem játszmalap.").waitFor();
  await nth(0).getByRole("button", { name: "Következő lépés" }).click();

  const hungarian = await openScreen(HUNGARIAN);
  await hungarian.page.goto(`${club}/plain`);
  await hungarian.untilText("mezőn nyit.");
  expect(await (await fetch(`${url}/embed.js`)).text()).not.toContain("Bajnokság");
});
