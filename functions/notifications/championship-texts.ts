// The words of a championship's notifications.
import type { Language, Translated } from "../../engine/protocol/languages.ts";
import type { PushPayload } from "../../engine/protocol/notifications.ts";
import { championshipNameIn, personNameIn } from "../games/localised-names.ts";
import { loadNames } from "../players/names.ts";
import type { Services } from "../services.ts";

const ENGLISH_TITLES = {
  paired: "Your fixtures are ready",
  bye: "You have a bye in this round",
  "deciding-game": "Your pairing is tied, and has a deciding game",
  notice: "A notice from the organisers",
  "result-entered": "A result of yours was entered",
  corrected: "A result of yours was corrected",
  annulled: "A game of yours was annulled, and is to be replayed",
  unpaired: "Games of yours were unpaired after a correction",
  "won-by-forfeit": "You have won a game by forfeit",
  "lost-by-forfeit": "You have forfeited a game",
  "opponent-withdrew": "Your opponent has withdrawn, and forfeits",
  "overdue-forfeits": "Your overdue games were decided by forfeit",
  extended: "You have a new deadline",
  "deadline-near": "Less than a day is left to play",
  "deadline-passed": "A deadline has passed with unplayed games",
  withdrawn: "You have been withdrawn",
  appointed: "You have been appointed a deputy",
  cancelled: "The championship was cancelled",
};

export interface ChampionshipNews {
  readonly subject: keyof typeof ENGLISH_TITLES;
  readonly opponent?: string;
  readonly gamesToPlay?: number;
  readonly gamesToDecide?: number;
  /** The reader's, and then their opponent's. */
  readonly points?: readonly number[];
  /** Whole days until the deadline. */
  readonly days?: number;
  /** A notice, or an organiser's reason. */
  readonly text?: string;
}

export interface ChampionshipMessage extends ChampionshipNews {
  readonly type: "championship";
  /** Its name. */
  readonly championship: string;
}

interface Texts {
  readonly titles: Readonly<Record<ChampionshipNews["subject"], string>>;
  readonly against: (championship: string, opponent: string) => string;
  readonly gamesToPlay: (games: number) => string;
  readonly gamesToDecide: (games: number) => string;
  readonly daysLeft: (days: number) => string;
}

const TEXTS: Translated<Texts> = {
  en: {
    titles: ENGLISH_TITLES,
    against: (championship, opponent) => `${championship}, against ${opponent}`,
    gamesToPlay: (games) => `${games} ${games === 1 ? "game" : "games"} to play`,
    gamesToDecide: (games) => `${games} ${games === 1 ? "game" : "games"} to decide`,
    daysLeft: (days) => (days === 0 ? "less than a day left" : `${days} ${days === 1 ? "day" : "days"} left`),
  },
  hu: {
    titles: {
      paired: "Elkészült a párosítás",
      bye: "Ebben a fordulóban erőnyerő vagy",
      "deciding-game": "Döntetlenre álltok, döntő játszma következik",
      notice: "Közlemény a szervezőktől",
      "result-entered": "Beírták egy eredményedet",
      corrected: "Javították egy eredményedet",
      annulled: "Egy játszmádat érvénytelenítették, újra kell játszani",
      unpaired: "Egy javítás miatt törölték néhány játszmádat",
      "won-by-forfeit": "Játék nélkül nyertél egy játszmát",
      "lost-by-forfeit": "Játék nélkül vesztettél egy játszmát",
      "opponent-withdrew": "Az ellenfeled visszalépett, játék nélkül nyertél",
      "overdue-forfeits": "A lejárt határidejű játszmáid játék nélkül dőltek el",
      extended: "Új határidőt kaptál",
      "deadline-near": "Kevesebb mint egy napod maradt a játékra",
      "deadline-passed": "Lejárt egy határidő, és maradtak le nem játszott játszmák",
      withdrawn: "A szervezők visszaléptettek",
      appointed: "Kineveztek helyettes szervezőnek",
      cancelled: "A bajnokságot lefújták",
    },
    against: (championship, opponent) => `${championship}, ${opponent} ellen`,
    gamesToPlay: (games) => `${games} játszma vár rád`,
    gamesToDecide: (games) => `${games} játszma vár döntésre`,
    daysLeft: (days) => (days === 0 ? "kevesebb mint egy nap van hátra" : `${days} nap van hátra`),
  },
};

/** A push message holds 4 KB, and a device shows only its start. */
const TEXT_CHARACTERS = 200;

function shortened(text: string): string {
  const characters = Array.from(text.replaceAll(/\s+/g, " "));
  return characters.slice(0, TEXT_CHARACTERS).join("") + (characters.length > TEXT_CHARACTERS ? "…" : "");
}

export async function championshipTexts(
  { players }: Services,
  { subject, championship, opponent, gamesToPlay, gamesToDecide, points, days, text }: ChampionshipMessage,
  language: Language,
): Promise<Pick<PushPayload, "title" | "body">> {
  const [texts, name] = [TEXTS[language], championshipNameIn(language, championship)];
  const about = opponent
    ? texts.against(name, personNameIn(language, (await loadNames(players, [opponent]))(opponent)))
    : name;
  const facts = [
    gamesToPlay && texts.gamesToPlay(gamesToPlay),
    gamesToDecide && texts.gamesToDecide(gamesToDecide),
    days !== undefined && texts.daysLeft(days),
    points?.map((each) => each.toLocaleString(language)).join("–"),
  ];
  const details = [facts.filter(Boolean).join(", "), text && shortened(text)].filter(Boolean).join(". ");
  return { title: texts.titles[subject], body: details ? `${about}: ${details}` : about };
}
