// The words of the notifications about a pairing's time. The service worker adds the time, since only it knows the zone.
import type { Language, Translated } from "../../engine/protocol/languages.ts";
import type { PushPayload } from "../../engine/protocol/notifications.ts";
import type { TimeNotice } from "../../engine/protocol/pairings.ts";
import { championshipNameIn, personNameIn } from "../games/localised-names.ts";
import { loadNames } from "../players/names.ts";
import type { Services } from "../services.ts";
import type { Message } from "./notification.ts";

const TITLES: Translated<Record<TimeNotice["change"], (opponent: string) => string>> = {
  en: {
    proposed: (opponent) => `${opponent} proposes a time`,
    accepted: (opponent) => `${opponent} has accepted your time`,
    declined: (opponent) => `${opponent} has declined your time`,
    "called-off": (opponent) => `${opponent} has called off the agreed time`,
    "reminder-due": (opponent) => `Your game against ${opponent} starts soon`,
  },
  hu: {
    proposed: (opponent) => `${opponent} időpontot javasol`,
    accepted: (opponent) => `${opponent} elfogadta az időpontodat`,
    declined: (opponent) => `${opponent} elutasította az időpontodat`,
    "called-off": (opponent) => `${opponent} lemondta a megbeszélt időpontot`,
    "reminder-due": (opponent) => `Hamarosan kezdődik a játszmád ${opponent} ellen`,
  },
};

export async function pairingTimeTexts(
  { players }: Services,
  { change, time, opponent, championship }: Extract<Message, { type: "pairing-time" }>,
  language: Language,
): Promise<Pick<PushPayload, "title" | "body" | "time">> {
  const name = personNameIn(language, (await loadNames(players, [opponent]))(opponent));
  return { title: TITLES[language][change](name), body: championshipNameIn(language, championship), time };
}
