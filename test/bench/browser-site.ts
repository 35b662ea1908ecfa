import { startHost } from "../../infra/local/host.ts";
import { Api } from "../support/api.ts";
import { launch } from "../support/browser.ts";
import { secretFor } from "../support/random-games.ts";
import { Screen } from "../support/screen.ts";
import { ROOT } from "../support/site.ts";

const CLIENT = `${ROOT}dist/web`;

/** Serves the built client and starts Chromium. Each screen has an empty cache and no service worker. `data` is a data folder. */
export async function withSite(measure, data) {
  const overrideServices = (real) => ({ ...real, newSecret: () => secretFor("steady") });
  const host = await startHost({ host: "127.0.0.1", port: 0, data, client: CLIENT, overrideServices });
  const browser = await launch();
  async function openScreen(device) {
    const context = await browser.newContext({ serviceWorkers: "block", ...device });
    // tsx passes each named function through this, also in what is run in the page.
    await context.addInitScript("window.__name = (named) => named");
    return new Screen(await context.newPage(), device.hasTouch);
  }
  try {
    await measure(new Api(`http://127.0.0.1:${host.port}`), openScreen, browser, host);
  } finally {
    await browser.close();
    await host.close();
  }
}
