import { changeSettings, settings } from "../data/storage/settings.ts";
import { navigate } from "../ui/navigation.ts";

/** Browsers offer none over plain HTTP. */
export const canNotify = (): boolean => isSecureContext && "Notification" in globalThis;

export async function toggleNotifications(): Promise<void> {
  changeSettings({ notify: !settings().notify && (await Notification.requestPermission()) === "granted" });
}

/** Only for someone who has asked for it and is looking elsewhere. A click leads to `path`. */
export function notify(title: string, body: string, path: string): void {
  if (!settings().notify || !canNotify() || document.hasFocus()) return;
  try {
    // With the tag, several tabs show one notification between them.
    new Notification(title, { body, tag: path }).addEventListener("click", () => {
      focus();
      if (location.pathname !== path) navigate(path);
    });
  } catch {
    // Android lets only a service worker notify. The title and the sound remain.
  }
}
