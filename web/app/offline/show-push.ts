// The service worker's part of Web Push: it shows each message, and opens the page of one that is tapped.
import type { PushPayload } from "../../../engine/protocol/notifications.ts";
import { zonedTimeIn } from "../../ui/zoned-time.ts";

// What we use of a service worker's globals. TypeScript's own `webworker` cannot share a project with `dom`.
interface WorkerEvents {
  readonly push: { readonly data: { json(): PushPayload } | null };
  readonly notificationclick: { readonly notification: Notification };
}

declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    matchAll(which: {
      type: "window";
      includeUncontrolled: boolean;
    }): Promise<readonly { readonly url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

/** It leaves every other tab alone, since one may be in the middle of a game. */
async function openPage(address: string): Promise<unknown> {
  const [path] = address.split("#");
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(address);
}

// Every message must be shown, or Safari ends the subscription. So it is the site that leaves out a player who is looking.
self.addEventListener("push", (event) => {
  if (!event.data) return;
  const { title, body: text, time, language, url } = event.data.json();
  const body = time === undefined ? text : `${zonedTimeIn(language, time)} · ${text}`;
  // With the tag it replaces an earlier one about the same page, and with `renotify` it is heard all the same.
  const options = { body, lang: language, tag: url, renotify: true, icon: "/icons/192.png" };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.tag));
});
