// The section of the settings for notifications.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import {
  NOTIFICATION_KINDS,
  TIME_LOW_HOURS,
  type NotificationKind,
} from "../../engine/protocol/notifications.ts";
import {
  howToInstall,
  needsInstalling,
  switchOnNotifications,
} from "../components/notifications/permission.ts";
import { areNotificationsOn, canNotify, canPush, pushStatus } from "../data/web-push.ts";
import { changeSettings, settings } from "../data/storage/settings.ts";
import { switchField } from "./switch-field.ts";

const labelOf = (kind: NotificationKind): string =>
  ({
    turn: msg("Your turn in a game of days"),
    "time-low": msg(str`${TIME_LOW_HOURS} hours left for your turn`),
    challenge: msg("Challenges and rematches"),
    accepted: msg("Your offer was taken"),
    ended: msg("A game has ended"),
    fixture: msg("Championships: fixtures, deadlines and notices"),
    followed: msg("Someone you follow offers a game"),
  })[kind];

function describeStatus(): string {
  if (Notification.permission === "denied") return msg("Blocked in this browser's settings");
  if (!canPush()) return msg("This browser shows them only while the site is open");
  return areNotificationsOn() && pushStatus === "failed"
    ? msg("Only while the site is open, since no push service could be reached")
    : msg("On this device, even when the site is closed");
}

function kindSwitch(kind: NotificationKind): TemplateResult {
  const muted = settings().mutedNotifications;
  const isOn = !muted.includes(kind);
  const mutedNotifications = isOn ? [...muted, kind] : muted.filter((other) => other !== kind);
  return switchField(isOn, labelOf(kind), undefined, () => changeSettings({ mutedNotifications }));
}

export function notificationSettings(): TemplateResult | typeof nothing {
  if (needsInstalling()) {
    return html`<section>
      <p><b>${msg("Notifications")}</b><br /><span class="soft">${howToInstall()}</span></p>
    </section>`;
  }
  if (!canNotify()) return nothing;
  const isOn = areNotificationsOn();
  const flip = isOn ? () => changeSettings({ notify: false }) : switchOnNotifications;
  return html`<section>
    ${switchField(isOn, msg("Notifications"), describeStatus(), flip)}
    ${
      isOn
        ? html`<div class="kinds" role="group" aria-label=${msg("Notifications")}>
            ${NOTIFICATION_KINDS.map(kindSwitch)}
          </div>`
        : nothing
    }
  </section>`;
}
