import { msg, str } from "@lit/localize";
import { onLanguageChange } from "./locale.ts";

let parts: readonly string[] = [];
let due = 0;
const alerts = new Map<object, () => string>();
let siteName = (): string => "";

export const setSiteName = (name: () => string): void => void (siteName = name);

export const pageName = (): string => parts.join(", ") || siteName();

function show(): void {
  const [alert] = alerts.values();
  document.title = [
    ...(alert ? [alert()] : []),
    ...(due > 0 ? [msg(str`(${due}) Your turn`)] : []),
    ...parts,
    siteName(),
  ].join(" · ");
}

onLanguageChange(show);

/** What the tab's title says of this page, before the site's name. Called in `updated`, it follows the language. */
export function setTitle(...pageParts: string[]): void {
  parts = pageParts;
  show();
}

/** What comes first in the title on every page, until its `owner` takes it away. */
export function setAlertInTitle(owner: object, text: (() => string) | undefined): void {
  if (text) alerts.set(owner, text);
  else alerts.delete(owner);
  show();
}

/** How many other games wait for this player. */
export function setDueInTitle(games: number): void {
  if (games === due) return;
  due = games;
  show();
}
