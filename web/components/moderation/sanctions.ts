// What a player is told of a ban, a mute or a removed name.
import { msg } from "@lit/localize";
import { Ban, MessageCircleOff, UserRoundPen, type IconNode } from "lucide";
import { me } from "../../data/me.ts";
import { messageFor, mutedText, type Sanction } from "../refusals.ts";
import { NewNameDialog } from "./new-name-dialog.ts";

export interface SanctionText {
  /** It differs from that of an earlier sanction of the same kind. */
  readonly key: string;
  readonly icon: IconNode;
  readonly headline: () => string;
  readonly reason: string | undefined;
  /** What it means for the player, and when it ends. */
  readonly details: () => string;
  readonly action?: readonly [label: () => string, act: () => unknown];
}

const ban = ({ reason }: Sanction): SanctionText => ({
  key: "ban",
  icon: Ban,
  headline: () => messageFor("banned") ?? "",
  reason,
  details: () =>
    msg("The ban lasts until a moderator lifts it. You can still watch games and download your data."),
});

const mute = (until: number, reason: string | undefined): SanctionText => ({
  key: `mute ${until}`,
  icon: MessageCircleOff,
  headline: () => mutedText(until),
  reason,
  details: () => msg("You can play, but you cannot chat, change your name or open a championship."),
});

const nameReset = (at: number, reason: string | undefined, isMuted: boolean): SanctionText => ({
  key: `name ${at}`,
  icon: UserRoundPen,
  headline: () => msg("A moderator has removed your name."),
  reason,
  details: () =>
    isMuted
      ? msg("You can choose a new one when you are no longer muted.")
      : msg("Others see you as “Anonymous” until you choose a new one."),
  action: isMuted ? undefined : [() => msg("Choose a new name"), () => new NewNameDialog().open()],
});

/** Those that hold for this browser's player. */
export function currentSanctions(): SanctionText[] {
  if (me.ban) return [ban(me.ban as Sanction)];
  const { mutedUntil, muteReason, nameReset: reset } = me.account ?? {};
  return [
    ...(mutedUntil ? [mute(mutedUntil, muteReason)] : []),
    ...(reset ? [nameReset(reset.at, reset.reason, mutedUntil !== undefined)] : []),
  ];
}
