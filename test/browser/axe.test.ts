import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { startSite } from "../support/site.ts";
import { atRest, busySite, STOPS } from "../support/tour.ts";

const openScreen = useBrowser();

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** A theme changes nothing but colours. */
const OF_COLOUR = ["color-contrast", "link-in-text-block"];

async function violations(screen, colorScheme) {
  const { page } = screen;
  await page.emulateMedia({ colorScheme });
  await atRest(screen);
  // Once for each document, which most stops share.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const found = await page.evaluate(
    async (runOnly) =>
      (await axe.run({ runOnly, resultTypes: ["violations"], preload: { assets: ["media"] } })).violations,
    colorScheme === "light" ? { type: "tag", values: WCAG_22_AA } : { type: "rule", values: OF_COLOUR },
  );
  return found.flatMap(({ id, nodes }) =>
    nodes.map(
      ({ target, failureSummary }) =>
        `${colorScheme} ${id} ${target.flat().slice(-2).join(" > ")}: ${failureSummary}`,
    ),
  );
}

test.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("on a %s, axe finds no WCAG 2.2 AA violation on any page, in either theme", async (_, device) => {
  const site = await busySite();
  const screen = await (await openScreen(device)).open(site.live, site.ada);
  const found = {};
  for (const [name, arrive] of Object.entries(STOPS)) {
    await arrive(screen, site);
    const here = [...(await violations(screen, "light")), ...(await violations(screen, "dark"))];
    if (here.length > 0) found[name] = here;
  }
  expect(found).toEqual({});
});

test("that check sees into the page's elements, in each theme", async () => {
  const { url } = await startSite();
  const screen = await openScreen();
  await screen.page.goto(`${url}/privacy`);
  await screen.page.locator("privacy-page h1").evaluate((heading) => (heading.style.color = "#444"));
  await screen.button("Settings").evaluate((button) => button.replaceChildren());
  expect(await violations(screen, "light")).toEqual([expect.stringContaining("button-name")]);
  expect(await violations(screen, "dark")).toEqual([expect.stringContaining("color-contrast")]);
});
