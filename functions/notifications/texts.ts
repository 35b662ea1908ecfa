// The words of the notifications.
import type { Language, Translated } from "../../engine/protocol/languages.ts";
import { TIME_LOW_HOURS, type PushPayload } from "../../engine/protocol/notifications.ts";
import { botNameIn, gameTitleIn, personNameIn } from "../games/localised-names.ts";
import { peopleIn, type StoredSeat } from "../games/seats.ts";
import { loadNames } from "../players/names.ts";
import type { Services } from "../services.ts";
import { championshipTexts } from "./championship-texts.ts";
import type { Message, Notification } from "./notification.ts";
import { pairingTimeTexts } from "./pairing-texts.ts";

type OtherMessage = Exclude<Message, { type: "pairing-time" | "championship" }>;

interface Texts {
  readonly titles: Readonly<Record<OtherMessage["type"], string>>;
  readonly against: (game: string, opponents: string) => string;
  readonly offer: (host: string, game: string, isLive: boolean) => string;
}

const TEXTS: Translated<Texts> = {
  en: {
    titles: {
      turn: "Your turn",
      "time-low": `Less than ${TIME_LOW_HOURS} hours left for your turn`,
      challenged: "You have been challenged",
      declined: "Your challenge was declined",
      "rematch-offered": "A rematch is offered",
      "rematch-accepted": "The rematch is ready",
      "opponent-ready": "Your opponent is ready to start",
      started: "Your game has started",
      won: "You have won",
      drawn: "Your game is drawn",
      lost: "You have lost",
      "called-off": "Your game was called off",
      offered: "Someone you follow offers a game",
      "won-by-absence": "You have won, because your opponent left",
      "lost-by-absence": "You have lost, because you were away",
      "called-off-for-absence": "Your game was called off, because a player was away",
    },
    against: (game, opponents) => `${game} against ${opponents}`,
    offer: (host, game, isLive) => `${host}: ${game}, ${isLive ? "to play now" : "a game of days"}`,
  },
  hu: {
    titles: {
      turn: "Te következel",
      "time-low": `Kevesebb mint ${TIME_LOW_HOURS} órád maradt a lépésre`,
      challenged: "Kihívást kaptál",
      declined: "A kihívásodat elutasították",
      "rematch-offered": "Visszavágót ajánlottak",
      "rematch-accepted": "Kezdődhet a visszavágó",
      "opponent-ready": "Az ellenfeled készen áll a kezdésre",
      started: "Elkezdődött a játszmád",
      won: "Nyertél",
      drawn: "A játszmád döntetlen lett",
      lost: "Vesztettél",
      "called-off": "A játszmád elmarad",
      offered: "Egy követett játékos játszmát ajánl",
      "won-by-absence": "Nyertél, mert az ellenfeled elment",
      "lost-by-absence": "Vesztettél, mert távol voltál",
      "called-off-for-absence": "A játszmád megszakadt, mert egy játékos távol volt",
    },
    against: (game, opponents) => `${game}, ${opponents} ellen`,
    offer: (host, game, isLive) => `${host}: ${game}, ${isLive ? "élő játszma" : "napos játszma"}`,
  },
};

async function bodyOf({ players }: Services, message: OtherMessage, language: Language): Promise<string> {
  const texts = TEXTS[language];
  const title = gameTitleIn(language, message.game);
  if (message.type === "offered") {
    const host = (await loadNames(players, [message.host]))(message.host);
    return texts.offer(personNameIn(language, host), title, message.isLive);
  }
  const nameOf = await loadNames(players, peopleIn(message.opponents));
  const nameAt = (seat: StoredSeat): string =>
    seat?.bot ? botNameIn(language, seat.bot) : personNameIn(language, nameOf(seat?.player ?? ""));
  const names = new Intl.ListFormat(language).format(message.opponents.map(nameAt));
  return names ? texts.against(title, names) : title;
}

async function textsOf(
  services: Services,
  message: Message,
  language: Language,
): Promise<Pick<PushPayload, "title" | "body" | "time">> {
  if (message.type === "pairing-time") return pairingTimeTexts(services, message, language);
  if (message.type === "championship") return championshipTexts(services, message, language);
  return { title: TEXTS[language].titles[message.type], body: await bodyOf(services, message, language) };
}

export const payloadOf = async (
  services: Services,
  { kind, message, url }: Notification,
  language: Language,
): Promise<PushPayload> => ({ kind, ...(await textsOf(services, message, language)), language, url });
