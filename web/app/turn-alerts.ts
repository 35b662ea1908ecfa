import { msg, str } from "@lit/localize";
import type { GameCard } from "../../engine/protocol/cards.ts";
import { notify } from "../components/notifications.ts";
import { setDueInTitle } from "../ui/title.ts";
import { describeAction } from "../components/pending-text.ts";
import { nameAt } from "../components/players/bot-names.ts";
import { playSound } from "../components/sounds.ts";
import { me, pendingActionOf } from "../data/me.ts";
import { gamePath } from "../data/paths.ts";

function alertOf(card: GameCard): void {
  const player = me.account?.player.id;
  const others = card.seats
    .flatMap((seat, index) => {
      if (!seat) return index === card.declinedBy ? (card.reserved?.[index]?.name ?? []) : [];
      return seat.player === player ? [] : [nameAt(seat)];
    })
    .join(", ");
  playSound("yourTurn");
  notify(
    describeAction(pendingActionOf(card, player) ?? "move"),
    msg(str`Against ${others}`),
    gamePath(card.id),
  );
}

/** Tells the player of their other games that wait for them: by the tab's title, a sound and a notification. */
export function alertOfDueGames(): void {
  me.changes.subscribe(() => setDueInTitle(me.due.length));
  me.newlyDue.subscribe(alertOf);
}
