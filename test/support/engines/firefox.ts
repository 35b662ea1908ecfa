import { launch } from "puppeteer-core";
import { onTestFinished } from "vitest";

/** Puppeteer's own preferences already switch off updates and most reports. */
const PREFERENCES = {
  // The site is reached by its IP address. With no name look-ups, nothing else can be reached.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "toolkit.telemetry.enabled": false,
  "media.volume_scale": "0.0",
};

/** Starts the system's Firefox for one test, and returns Puppeteer's page. */
export async function startFirefox(executablePath, viewport) {
  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: viewport,
    extraPrefsFirefox: PREFERENCES,
    timeout: 0,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return page;
}
