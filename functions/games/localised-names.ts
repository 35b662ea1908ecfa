// The names of games and players, as link previews and notifications write them. They are the client's words too.
import { HIDDEN_NAME } from "../../engine/championship/constants.ts";
import { GAMES } from "../../engine/games.ts";
import type { Language, Translated } from "../../engine/protocol/languages.ts";
import { ANONYMOUS, type Player } from "../../engine/protocol/players.ts";

interface Names {
  /** The games that this language calls by another title than their rules do. */
  readonly games: Readonly<Record<string, string>>;
  readonly anonymous: string;
  readonly hiddenChampionship: string;
  bot(level: number): string;
}

const NAMES: Translated<Names> = {
  en: {
    games: {},
    anonymous: "Anonymous",
    hiddenChampionship: HIDDEN_NAME,
    bot: (level) => `Level ${level} bot`,
  },
  hu: {
    games: { hextri: "HEX-TRI Viadalok" },
    anonymous: "Névtelen",
    hiddenChampionship: "Elrejtett bajnokság",
    bot: (level) => `${level}. szintű gép`,
  },
};

export const gameTitleIn = (language: Language, game: string): string =>
  NAMES[language].games[game] ?? GAMES.find((rules) => rules.game === game)?.title ?? game;

export const personNameIn = (language: Language, { name }: Player): string =>
  name === ANONYMOUS ? NAMES[language].anonymous : name;

/** `name` is that of `publicNameOf`. */
export const championshipNameIn = (language: Language, name: string): string =>
  name === HIDDEN_NAME ? NAMES[language].hiddenChampionship : name;

export const botNameIn = (language: Language, level: number): string => NAMES[language].bot(level);
