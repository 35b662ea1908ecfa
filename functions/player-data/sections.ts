import type { Translated } from "../../engine/protocol/languages.ts";
import type { Section } from "./section.ts";
import { account, devices, passkeys } from "./sections/account.ts";
import { championshipEvents, championships } from "./sections/championships.ts";
import { chat, chatMarks, notes } from "./sections/chat.ts";
import { games } from "./sections/games.ts";
import { actionsAsModerator, moderation, reports } from "./sections/moderation.ts";
import { pushSubscriptions } from "./sections/notifications.ts";
import { pairingTimes } from "./sections/pairings.ts";
import { pastRatings, ratings } from "./sections/ratings.ts";
import { blocking, following } from "./sections/relations.ts";

/** Everything that the site holds about a player, in the order of the file. A new kind of data needs an entry. */
export const SECTIONS: Readonly<Record<string, Section>> = {
  account,
  devices,
  passkeys,
  pushSubscriptions,
  following,
  blocking,
  ratings,
  pastRatings,
  championships,
  championshipEvents,
  pairingTimes,
  chat,
  chatMarks,
  notes,
  reports,
  moderation,
  actionsAsModerator,
  games,
};

export const ABOUT: Translated<readonly string[]> = {
  en: [
    "This is what a Hexroom site holds about one player. Each section says what its items are.",
    "Times are in milliseconds since the start of 1970, in UTC.",
    "It has no token, code or key with which anyone could act as you. But the id of a private game lets anyone watch that game.",
    "It leaves out what only your browser keeps, the random ids of your commands, the hashes of your recovery code and of your tokens, including those that have been signed out, and what the site forgets within days: open connections and the counters of its rate limits.",
  ],
  hu: [
    "Ezt tárolja egy Hexroom-oldal egy játékosról. Minden szakasz leírja, hogy mik az elemei.",
    "Az időpontok az 1970 kezdete (UTC) óta eltelt ezredmásodpercek.",
    "Nincs benne token, kód vagy kulcs, amellyel bárki a nevedben járhatna el. Egy privát játszma azonosítójával viszont bárki megnézheti azt a játszmát.",
    "Nem szerepel benne, amit csak a böngésződ őriz, a parancsaid véletlen azonosítói, a helyreállító kódod és a tokenjeid hash-értéke (a kiléptetetteké is), és amit az oldal napokon belül elfelejt: a nyitott kapcsolatok és a korlátozások számlálói.",
  ],
};
