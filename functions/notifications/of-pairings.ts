import { publicNameOf } from "../../engine/championship/public-texts.ts";
import { timeNoticesOf } from "../pairings/notices.ts";
import { opponentOf, type ScheduledPairing } from "../pairings/pairing.ts";
import type { Notification } from "./notification.ts";

export function notificationsOfPairing(stream: ScheduledPairing): Notification[] {
  const { pairing } = stream;
  const championship = publicNameOf(pairing.championship);
  return timeNoticesOf(stream).map(({ player, change, seq, at, time }) => ({
    player,
    id: String(seq),
    kind: "fixture",
    message: { type: "pairing-time", change, time, championship, opponent: opponentOf(pairing, player) },
    url: `/pairing/${pairing.id}`,
    at,
    expiresAt: time,
  }));
}
