// engines.test.ts checks that a move is heard in every engine.
import { expect, test } from "vitest";
import { watchAudio } from "../support/audio.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { startSite } from "../support/site.ts";

const openScreen = useBrowser();

async function openHome(settings = {}) {
  const { url } = await startSite();
  const screen = await openScreen(PHONE);
  await screen.store(url, { "hexroom.settings.all": JSON.stringify({ v: 1, ...settings }) });
  await screen.page.addInitScript(watchAudio);
  await screen.page.goto(url);
  return screen;
}

const tapHeading = (screen) => screen.press(screen.page.getByRole("heading", { level: 1 }));
const resumes = ({ page }) => page.evaluate(() => audio.resumes);

async function untilRunAndSuspended({ page }) {
  await expect.poll(() => page.evaluate(() => audio.states.slice(-2))).toEqual(["running", "suspended"]);
}

test("with sound off no gesture wakes the audio device, but the one that switches sound on unlocks it", async () => {
  const screen = await openHome({ sound: false });
  await tapHeading(screen);
  await screen.press(screen.button("Settings"));
  expect(await resumes(screen)).toBe(0);
  await screen.press(screen.page.getByRole("switch", { name: /Sound/ }));
  await untilRunAndSuspended(screen);
});

test("only the first gesture wakes the audio device, and the first one after an interruption", async () => {
  const screen = await openHome();
  await tapHeading(screen);
  await untilRunAndSuspended(screen);
  const before = await resumes(screen);
  await tapHeading(screen);
  expect(await resumes(screen)).toBe(before);

  // What iOS does when the page is left.
  await screen.page.evaluate(() => {
    const [context] = audio.contexts;
    Object.defineProperty(context, "state", { value: "interrupted", configurable: true });
    context.dispatchEvent(new Event("statechange"));
    delete context.state;
  });
  await tapHeading(screen);
  await untilRunAndSuspended(screen);
});
