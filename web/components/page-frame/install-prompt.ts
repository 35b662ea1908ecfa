// The browser's offer to install the site, kept until the player asks for it.
import { Subscribers } from "../../data/subscribers.ts";

/** Only browsers built on Chromium have it. The others install from their own menus. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const installPromptChanges = new Subscribers();
let offer: InstallOffer | undefined;

function keep(latest: InstallOffer | undefined): void {
  offer = latest;
  installPromptChanges.notify();
}

addEventListener("beforeinstallprompt", (event) => {
  // Otherwise Android lays a bar of its own over the game.
  event.preventDefault();
  keep(event as InstallOffer);
});
addEventListener("appinstalled", () => keep(undefined));

export const canInstall = (): boolean => offer !== undefined;

/** An offer can be used once. If it is turned down, the browser makes another. */
export function install(): void {
  offer?.prompt().catch(() => {});
  keep(undefined);
}
