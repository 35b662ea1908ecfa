import { expect, test } from "vitest";
import { tableAction } from "../support/actions.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { loseNextAnswer, openChat, siteWithTroll } from "../support/reported-site.ts";

const openScreen = useBrowser();

const textBox = (screen) => screen.page.getByLabel("What happened?");

async function openReportOn(screen, author) {
  await screen.press(screen.page.getByRole("log").getByRole("button", { name: author }).first());
  await screen.press(screen.page.getByRole("dialog").getByRole("button", { name: /^Report/ }));
  await textBox(screen).waitFor();
}

async function atChat(game, player, device) {
  const screen = await (await openScreen(device)).open(game, player);
  await openChat(screen);
  return screen;
}

test("a report says who reads it, keeps its text through every failure, and arrives once", async () => {
  const { mo, ada, troll, game, rude } = await siteWithTroll();
  const screen = await atChat(game, ada, PHONE);
  const { page } = screen;
  const send = screen.button("Send the report");
  await openReportOn(screen, "Troll");
  const words = await page.locator("report-dialog dialog").innerText();
  for (const part of ["You <b>clown</b>", "moderators read your report", "private chat"])
    expect(words).toContain(part);

  await screen.press(send);
  await screen.untilText("Say what happened");
  await textBox(screen).fill("He insults me.\nTwice.");
  await screen.press(screen.button("Cancel"));
  await openReportOn(screen, "Troll");

  const error = { code: "rate-limited", message: "" };
  await page.route("**/api/reports", (route) => route.fulfill({ status: 429, json: { error } }), {
    times: 1,
  });
  await screen.press(send);
  await screen.untilText("too much in a short time");
  await loseNextAnswer(screen, "reports");
  await screen.press(send);
  await screen.untilText("The site cannot be reached");

  let sent = 0;
  page.on("request", (request) => (sent += Number(request.url().endsWith("/api/reports"))));
  await screen.doubleTap(send);
  await screen.untilText("Your report is with the moderators");
  expect(sent).toBe(1);
  expect(await mo.reports()).toMatchObject([
    {
      player: troll.id,
      game: game.id,
      message: rude.id,
      text: "He insults me.\nTwice.",
      reporter: { id: ada.id },
    },
  ]);
});

test("a visitor gives a name and reports, by keyboard", async () => {
  const { api, mo, game } = await siteWithTroll();
  await game.say(await api.player("Heckler"), "Boo");
  const screen = await atChat(game);
  const { keyboard } = screen.page;
  await openReportOn(screen, "Heckler");
  await keyboard.type("Shouting");
  await keyboard.press("Tab");
  await keyboard.type("Vera");
  await keyboard.press("Enter");
  await screen.untilText("Your report is with the moderators");
  expect(await mo.reports()).toMatchObject([
    {
      text: "Shouting",
      reporter: { name: "Vera" },
      reported: { name: "Heckler" },
      chat: { rooms: ["spectators"] },
    },
  ]);
});

test("Escape gives the focus back, and a message that is removed meanwhile is said to be gone", async () => {
  const { mo, ada, game, rude } = await siteWithTroll();
  const screen = await atChat(game, ada);
  await openReportOn(screen, "Troll");
  await textBox(screen).fill("Rude");
  await screen.page.keyboard.press("Escape");
  await expect.poll(() => screen.page.locator("button:focus").allInnerTexts()).toEqual(["Troll"]);
  await openReportOn(screen, "Troll");
  await mo.act({ type: "remove-message", game: game.id, message: rude.id });
  await screen.press(screen.button("Send the report"));
  await screen.untilText("is no longer there");
  expect(await textBox(screen).inputValue()).toBe("Rude");
});

test("a game with several others asks whom the report is about, and a profile does not", async () => {
  const { api, mo, ada, troll } = await siteWithTroll();
  const game = await api.game({ players: 3, people: [ada, await api.player("Cy"), troll] });
  const screen = await (await openScreen(PHONE)).open(game, ada);
  const send = screen.button("Send the report");
  await tableAction(screen, "Report");
  await textBox(screen).fill("Stalling");
  await screen.press(send);
  await screen.untilText("Choose the player");
  await screen.press(screen.page.getByRole("radio", { name: "Troll" }));
  await screen.press(send);
  await send.waitFor({ state: "detached" });

  await screen.navigate(`/player/${troll.id}`);
  await screen.press(screen.button("Report"));
  await textBox(screen).fill("His name");
  expect(await screen.page.locator("report-dialog dialog").innerText()).not.toMatch(/Whom|private chat/);
  await screen.press(send);
  await expect
    .poll(async () => (await mo.reports()).map((report) => [report.text, report.player, report.game]))
    .toEqual([
      ["His name", troll.id, undefined],
      ["Stalling", troll.id, game.id],
    ]);
});
