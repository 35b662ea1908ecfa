// WebKitGTK's test browser has no updates and no telemetry, and keeps nothing when it is automated.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Builder, Key } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../site.ts";

const ARGUMENTS = [
  "--automation",
  // WebDriver has no command that reads the console.
  "--enable-write-console-messages-to-stdout=true",
  // As in Safari.
  "--media-playback-requires-user-gesture=true",
];

/** Starts a virtual display, and returns its name. */
async function startDisplay(xvfb) {
  const args = ["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"];
  const server = spawn(xvfb, args, { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void server.kill());
  const [number] = await once(server.stdout, "data");
  return `:${String(number).trim()}`;
}

async function startSession(programs, home, logFile) {
  const log = openSync(logFile, "w");
  onTestFinished(() => closeSync(log));
  const server = new DriverService.Builder(programs.driver)
    .setHostname("127.0.0.1")
    .setStdio(["ignore", log, log])
    .setEnvironment({
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: await startDisplay(programs.xvfb),
      // Sounds are played, but to no device.
      GST_PLUGIN_FEATURE_RANK: "fakeaudiosink:MAX",
      // A virtual display has no graphics card.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    })
    .build();
  onTestFinished(() => server.kill());
  const session = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await server.start())
    .withCapabilities({
      browserName: "MiniBrowser",
      timeouts: { script: 120_000 },
      "webkitgtk:browserOptions": { args: ARGUMENTS },
    })
    .build();
  onTestFinished(() => session.quit());
  return session;
}

const at = (x, y) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });

/** From "ArrowLeft" to the code that WebDriver has for it. A letter stands for itself. */
const codeOf = (key) => Key[key.replace(/(?<=[a-z])[A-Z]/, "_$&").toUpperCase()] ?? key;

/** Starts the system's WebKit for one test, and returns a driver for `PageAdapter`. */
export async function startWebKitGtk(programs, { width, height }) {
  const home = scratchFolder();
  const logFile = join(home, "console.log");
  const session = await startSession(programs, home, logFile);
  const toolbar = await session.executeScript("return outerHeight - innerHeight");
  await session
    .manage()
    .window()
    .setRect({ width, height: height + toolbar });
  return {
    session,
    goto: (url) => session.get(url),
    reload: () => session.navigate().refresh(),
    evaluate: (expression) => session.executeScript(`return ${expression}`),
    mouse: {
      move: (x, y) => session.actions().move(at(x, y)).perform(),
      down: () => session.actions().press().perform(),
      up: () => session.actions().release().perform(),
      click: (x, y) => session.actions().move(at(x, y)).press().release().perform(),
    },
    keyboard: {
      down: (key) => session.actions().keyDown(codeOf(key)).perform(),
      up: (key) => session.actions().keyUp(codeOf(key)).perform(),
    },
    errors: () => readFileSync(logFile, "utf8").match(/^.*CONSOLE .*ERROR.*$/gm) ?? [],
  };
}
