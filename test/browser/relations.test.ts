import { expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { block, follow, listsOf, offer } from "../support/relations.ts";
import { Screen } from "../support/screen.ts";
import { startSite } from "../support/site.ts";

const openScreen = useBrowser();

async function screenAt(site, player, path, device = DESKTOP) {
  const screen = await openScreen(device);
  await screen.signIn(site.url, player);
  await screen.page.goto(site.url + path);
  return screen;
}

const untilListening = ({ services }, { id }, count = 1) =>
  expect
    .poll(async () => (await services.watchers.list(`player#${id}`)).length)
    .toBeGreaterThanOrEqual(count);

const exactButton = ({ page }, name) => page.getByRole("button", { name, exact: true });

test("a profile follows and blocks, a second tab follows suit, and the account page undoes each", async () => {
  const site = await startSite();
  const { api } = site;
  const [ada, bo] = await api.players("Ada", "Bo");
  const profile = await screenAt(site, ada, `/player/${bo.id}`, PHONE);
  const account = new Screen(await profile.page.context().newPage(), true);
  await account.page.goto(`${site.url}/account`);
  await account.untilText("You follow nobody");
  await untilListening(site, ada, 2);

  await profile.doubleTap(exactButton(profile, "Follow"));
  await expect.poll(() => listsOf(api, ada)).toEqual({ following: [bo.id], blocking: [] });
  await account.press(account.page.getByRole("button", { name: /^Unfollow.*Bo/ }));
  await account.untilText("You no longer follow Bo.");
  await profile.press(exactButton(profile, "Follow"));

  await profile.press(exactButton(profile, "Block"));
  await profile.press(
    profile.page.getByRole("dialog", { name: "Block Bo?" }).getByRole("button", { name: "Block" }),
  );
  await profile.untilText("You have blocked this player.");
  expect(await exactButton(profile, "Challenge").count()).toBe(0);
  await expect.poll(() => listsOf(api, ada)).toEqual({ following: [], blocking: [bo.id] });
  await account.press(account.page.getByRole("button", { name: /^Unblock.*Bo/ }));
  await exactButton(profile, "Challenge").waitFor();
  expect(await listsOf(api, ada)).toEqual({ following: [], blocking: [] });
});

test("by keyboard, the focus stays on the button, and a change that cannot be sent is taken back", async () => {
  const site = await startSite();
  const [ada, bo] = await site.api.players("Ada", "Bo");
  const screen = await screenAt(site, ada, `/player/${bo.id}`);
  const { page } = screen;
  const isFocused = (name) => exactButton(screen, name).evaluate((element) => element.matches(":focus"));
  await exactButton(screen, "Block").press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Block" }).press("Enter");
  await expect.poll(() => isFocused("Unblock")).toBe(true);
  await page.keyboard.press("Enter");
  await expect.poll(() => page.locator("#announcements").textContent()).toContain("Bo is unblocked.");

  await page.route("**/api/me/following/*", (route) => route.abort());
  await exactButton(screen, "Follow").press("Enter");
  await screen.untilText("The site cannot be reached");
  expect(await isFocused("Follow")).toBe(true);
});

test("a long list shows its first rows, and the rest on request, and long names fit a phone", async () => {
  const site = await startSite();
  const [ada, ...others] = await site.api.players(
    "Ada",
    ...range(11).map((index) => `Fan ${index}`.padEnd(32, "W")),
  );
  for (const other of others) await follow(site.api, ada, other);
  const screen = await screenAt(site, ada, "/account", PHONE);
  const rows = screen.page.locator("relations-panel li");
  await expect.poll(() => rows.count()).toBe(8);
  await screen.press(screen.button("Show all"));
  await expect.poll(() => rows.count()).toBe(11);
  const [name, undo] = await Promise.all(
    ["a", "button"].map((part) => rows.first().locator(part).boundingBox()),
  );
  expect(name.x + name.width).toBeLessThanOrEqual(undo.x);
});

test("a follower is told of an offer on any page, and the notice leads to the game", async () => {
  const site = await startSite();
  const [ada, bo] = await site.api.players("Ada", "Bo");
  await follow(site.api, bo, ada);
  const screen = await screenAt(site, bo, "/puzzles", PHONE);
  await untilListening(site, bo);
  await offer(site.api, ada);
  await screen.untilText("Ada offers a game: Tantrix");
  await screen.press(exactButton(screen, "Open"));
  await screen.untilText("Ada invites you to play");
});

test("a hidden tab shows, when it is looked at again, only the offers that are still open", async () => {
  const site = await startSite();
  const { api } = site;
  const [ada, bo, cy] = await api.players("Ada", "Bo", "Cy");
  for (const host of [ada, cy]) await follow(api, bo, host);
  const screen = await openScreen();
  const { page } = screen;
  let received = 0;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => (received += Number(payload.includes("followed-offer")))),
  );
  await screen.signIn(site.url, bo);
  await page.goto(`${site.url}/learn`);
  await untilListening(site, bo);
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  const [withdrawn] = [await offer(api, ada), await offer(api, cy)];
  await expect.poll(() => received).toBe(2);
  await withdrawn.send(ada, { type: "cancel" });
  await site.settled();
  await setHidden(false);
  await screen.untilText("Cy offers a game");
  expect(await page.locator(".toast").count()).toBe(1);
});

test("a blocked player who opens an invitation is refused politely", async () => {
  const site = await startSite();
  const [ada, bo] = await site.api.players("Ada", "Bo");
  await block(site.api, ada, bo);
  const screen = await screenAt(site, bo, `/game/${(await offer(site.api, ada)).id}`);
  await screen.press(screen.button("Join the game"));
  await screen.untilText("Sorry, this game is not available to you.");
});
