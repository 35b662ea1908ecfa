import { msg } from "@lit/localize";
import { Bell, BellOff } from "lucide";
import { areNotificationsOn, canPush } from "../../data/web-push.ts";
import { changeSettings, settings } from "../../data/storage/settings.ts";
import { showToast, type Toast } from "../../ui/toast.ts";
import { howToInstall, needsInstalling, switchOnNotifications } from "./permission.ts";

const KEY = "notifications";

async function accept(): Promise<void> {
  if (await switchOnNotifications()) return;
  const text = (): string => msg("The browser has not allowed notifications. You can try again in Settings.");
  showToast({ key: KEY, icon: BellOff, text });
}

const askAboutTurns = (): string =>
  msg("Get a notification when it is your turn, even with this page closed?");

function offerForThisBrowser(question: () => string): Pick<Toast, "text" | "action"> | undefined {
  if (needsInstalling()) return { text: howToInstall };
  if (!canPush() || Notification.permission === "denied") return undefined;
  return {
    text: question,
    action: [() => msg("Notify me"), accept],
  };
}

let hide: (() => void) | undefined;

/** Call this when the player has to move again, since the offer lies over the board. */
export const hideNotificationOffer = (): void => hide?.();

/** For a player who has just begun to wait, as in a game of days. It comes again each time, until it is answered. */
export function offerNotifications(question = askAboutTurns): void {
  const offer = settings().offerNotifications && !areNotificationsOn() && offerForThisBrowser(question);
  if (!offer) return;
  const dismissed = (): void => changeSettings({ offerNotifications: false });
  hide = showToast({ ...offer, key: KEY, icon: Bell, stays: true, dismissed });
  addEventListener("popstate", hideNotificationOffer, { once: true });
}
