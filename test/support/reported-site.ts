import { Moderator, sendReport } from "./moderation.ts";
import { startSite } from "./site.ts";

/** A site with a moderator, and a rated game in whose chat Troll has been rude to Ada. */
export async function siteWithTroll() {
  const site = await startSite();
  const { api } = site;
  const mo = await Moderator.appoint(site);
  const [ada, troll] = await api.players("Ada", "Troll");
  const game = await api.game({ people: [ada, troll], rated: true, clock: { kind: "days", days: 3 } });
  await game.play(8);
  await game.say(ada, "Good luck");
  const rude = (await game.say(troll, "You <b>clown</b>")).body.message;
  await game.say(ada, "Please stop");
  const report = async (fields, reported = troll) => (await sendReport(api, ada, reported, fields)).body.id;
  return { ...site, mo, ada, troll, game, rude, report };
}

/** Opens a page in a browser that is this player's own. */
export async function visitAs(screen, { url }, { id, name, token }, path) {
  await screen.signIn(url, { id, name, token });
  await screen.page.goto(url + path);
  return screen;
}

/** Lets the site act on the next request to a path, and loses its answer. */
export const loseNextAnswer = ({ page }, path) =>
  page.route(`**/api/${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });

/** As when the tab comes back into view. */
export const wake = ({ page }) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** The button's name also tells of unread messages. */
export const openChat = (screen) =>
  screen.press(screen.page.getByRole("button", { name: /^Chat/ }).filter({ visible: true }).first());
