// The words of link previews. Where the client says the same, they are the client's.
import type { ResultCause } from "../../engine/match/result-cause.ts";
import type { Translated } from "../../engine/protocol/languages.ts";

export interface Texts {
  /** As Open Graph writes it. */
  readonly locale: string;
  readonly aboutSite: string;
  readonly notFound: string;
  readonly checkLink: string;

  versus(one: string, other: string): string;
  invitation(game: string): string;
  invites(host: string, game: string): string;
  freeSeats(count: number): string;
  readonly waiting: string;
  readonly playing: string;
  readonly cancelled: string;
  readonly aborted: string;
  readonly calledOffForAbsence: string;
  readonly calledOff: string;
  readonly forfeited: string;
  readonly draw: string;
  wins(name: string): string;
  shareWin(names: string): string;
  readonly causes: Readonly<Record<ResultCause, string>>;

  readonly noClock: string;
  readonly tournamentClock: string;
  days(count: number): string;
  minutes(count: string): string;
  seconds(count: number): string;
  readonly rated: string;
  readonly unrated: string;
}

export const TEXTS: Translated<Texts> = {
  en: {
    locale: "en_GB",
    aboutSite: "Play hex board games with friends, free and without an account.",
    notFound: "Not found",
    checkLink: "Check that the link is whole.",

    versus: (one, other) => `${one} vs ${other}`,
    invitation: (game) => `An invitation to play ${game}`,
    invites: (host, game) => `${host} invites you to play ${game}`,
    freeSeats: (count) => (count === 1 ? "1 free seat" : `${count} free seats`),
    waiting: "Waiting for the players",
    playing: "In progress",
    cancelled: "Game cancelled",
    aborted: "Game aborted",
    calledOffForAbsence: "Called off, because a player had left",
    calledOff: "Called off",
    forfeited: "Decided by forfeit",
    draw: "It's a draw",
    wins: (name) => `${name} wins`,
    shareWin: (names) => `${names} share the win`,
    causes: {
      points: "on points",
      "tie-break": "on a tie-break",
      resignation: "by resignation",
      time: "on time",
      absence: "by absence",
      agreement: "by agreement",
    },

    noClock: "No clock",
    tournamentClock: "Tournament clock",
    days: (count) => (count === 1 ? "1 day a turn" : `${count} days a turn`),
    minutes: (count) => `${count} min`,
    seconds: (count) => `${count} s`,
    rated: "Rated",
    unrated: "Unrated",
  },
  hu: {
    locale: "hu_HU",
    aboutSite: "Játssz hatszöges társasjátékokat a barátaiddal, ingyen és regisztráció nélkül.",
    notFound: "Nem található",
    checkLink: "Ellenőrizd, hogy teljes-e a link.",

    versus: (one, other) => `${one} – ${other}`,
    invitation: (game) => `Meghívó egy játszmára: ${game}`,
    invites: (host, game) => `${host} játszani hív: ${game}`,
    freeSeats: (count) => `${count} szabad hely`,
    waiting: "A játékosokra vár",
    playing: "Folyamatban",
    cancelled: "A játszma elmarad",
    aborted: "A játszma megszakadt",
    calledOffForAbsence: "Megszakadt, mert egy játékos elment",
    calledOff: "Lefújva",
    forfeited: "Játék nélkül dőlt el",
    draw: "Döntetlen",
    wins: (name) => `${name} győzött`,
    shareWin: (names) => `${names} holtversenyben győzött`,
    causes: {
      points: "pontozással",
      "tie-break": "pontegyenlőség után",
      resignation: "feladással",
      time: "időtúllépéssel",
      absence: "az ellenfél távolléte miatt",
      agreement: "megegyezéssel",
    },

    noClock: "Óra nélkül",
    tournamentClock: "Versenyóra",
    days: (count) => `Körönként ${count} nap`,
    minutes: (count) => `${count} perc`,
    seconds: (count) => `${count} mp`,
    rated: "Értékelt",
    unrated: "Barátságos",
  },
};
