import { expect } from "vitest";
import { Championship, seatAll } from "./championship.ts";
import { startSite } from "./site.ts";

/** A site with something on every page, and the path of each kind of page as Ada finds it. */
export async function livelySite() {
  const site = await startSite();
  const { api } = site;
  const people = await api.players("Ada", "Bőrönd", "Cili");
  const [ada, bo] = people;
  const finished = await (await api.game({ people: [ada, bo], rated: true })).play(6);
  await finished.say(bo, "Szia!");
  await finished.send(bo, { type: "resign" });
  const duel = await (await api.game({ game: "hextri", people: [ada, bo] })).play(8);
  const withBot = await api.game({ people: [ada], bots: [1] });
  const offered = await api.game({
    game: "hextri",
    people: [bo],
    players: 3,
    listed: true,
    clock: { kind: "days", days: 3 },
  });
  const open = await Championship.open(api, people);
  const started = await Championship.open(api, people);
  const [pairing] = await started.start();
  await site.settled();
  await (await seatAll(pairing)).send(pairing.players[0], { type: "resign" });
  await site.settled();
  const paths = {
    home: "/",
    lobby: "/lobby",
    lesson: "/learn/hextri",
    puzzles: "/puzzles",
    tactics: "/tactics/tantrix",
    archive: "/archive",
    players: "/players",
    profile: `/player/${ada.id}`,
    championships: "/championships",
    entries: `/championship/${open.id}`,
    table: `/championship/${started.id}`,
    account: "/account",
    privacy: "/privacy",
    rules: "/rules/tantrix",
    editor: "/editor/hextri?name=Kert",
    studies: "/study",
    invitation: `/game/${offered.id}`,
    result: `/game/${finished.id}`,
    duel: `/game/${duel.id}`,
    bot: `/game/${withBot.id}`,
    games: "/games",
    study: `/game/${finished.id}/study`,
    sample: "/watch/tantrix?move=3",
  };
  return { ...site, people, finished, duel, paths };
}

/** All that the page shows or says, with its language and its title. */
export const wordsOn = (page) =>
  page.evaluate(() => {
    const words = [document.documentElement.lang, document.title];
    (function read(node) {
      // What was announced has been said, and stays as it was.
      if (["announcements", "announcer"].includes(node.id)) return;
      if (node instanceof Text) words.push(node.data);
      for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
        words.push(node.getAttribute?.(name) ?? "");
      for (const child of [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]) read(child);
    })(document.querySelector("hexroom-app"));
    // Each document suggests a name of its own.
    return words
      .map((text) => text.trim().replace(/^(Guest|Vendég) \d+$/, "$1"))
      .filter((text) => /\p{Letter}/u.test(text));
  });

/** Returns the way to choose a language in another tab of the same browser, which this one then hears of. */
export async function otherTab({ page }, url) {
  const tab = await page.context().newPage();
  await tab.goto(`${url}/logo.svg`);
  await page.bringToFront();
  return (language) =>
    tab.evaluate(
      (item) => localStorage.setItem("hexroom.settings.all", item),
      JSON.stringify({ v: 1, language }),
    );
}

export const untilLanguage = ({ page }, language) =>
  expect.poll(() => page.locator("html").getAttribute("lang")).toBe(language);
