// The words of the link previews of championships and pairings.
import type { Translated } from "../../engine/protocol/languages.ts";

interface ChampionshipTexts {
  readonly championship: string;
  readonly membersOnly: string;
  championshipOf(game: string): string;
  players(count: number): string;

  readonly open: string;
  readonly full: string;
  starts(time: string): string;
  readonly lateEntry: string;
  readonly over: string;
  readonly noChampion: string;
  readonly cancelled: string;

  /** The formats are in lower case, and `followedBy` joins them. */
  readonly roundRobin: string;
  readonly groups: string;
  swiss(rounds: number): string;
  readonly knockout: string;
  readonly followedBy: string;

  group(letters: string): string;
  swissRound(round: number, rounds: number): string;
  /** By the number of their players. */
  readonly lastRounds: Readonly<Record<number, string>>;
  roundOf(players: number): string;

  toPlay(games: number): string;
  scoreAfter(score: string, finished: number, games: number): string;
  finalScore(score: string): string;
}

export const CHAMPIONSHIP_TEXTS: Translated<ChampionshipTexts> = {
  en: {
    championship: "A championship",
    membersOnly: "Only this club's members can see it.",
    championshipOf: (game) => `${game} championship`,
    players: (count) => (count === 1 ? "1 player" : `${count} players`),

    open: "Open for entries",
    full: "Full",
    starts: (time) => `Planned start: ${time}`,
    lateEntry: "Open for late entries",
    over: "Finished",
    noChampion: "No champion",
    cancelled: "Cancelled",

    roundRobin: "round-robin",
    groups: "groups",
    swiss: (rounds) => (rounds === 1 ? "1 Swiss round" : `${rounds} Swiss rounds`),
    knockout: "knockout",
    followedBy: ", then ",

    group: (letters) => `Group ${letters}`,
    swissRound: (round, rounds) => `Round ${round} of ${rounds}`,
    lastRounds: { 2: "Final", 4: "Semi-finals", 8: "Quarter-finals" },
    roundOf: (players) => `Round of ${players}`,

    toPlay: (games) => (games === 1 ? "1 game to play" : `${games} games to play`),
    scoreAfter: (score, finished, games) => `${score} after ${finished} of ${games} games`,
    finalScore: (score) => `Result: ${score}`,
  },
  hu: {
    championship: "Bajnokság",
    membersOnly: "Csak a klub tagjai láthatják.",
    championshipOf: (game) => `Bajnokság: ${game}`,
    players: (count) => `${count} játékos`,

    open: "Lehet nevezni",
    full: "Betelt",
    starts: (time) => `Tervezett kezdés: ${time}`,
    lateEntry: "Még lehet nevezni",
    over: "Véget ért",
    noChampion: "Nincs bajnok",
    cancelled: "Elmarad",

    roundRobin: "körmérkőzés",
    groups: "csoportkör",
    swiss: (rounds) => `${rounds} svájci forduló`,
    knockout: "egyenes kiesés",
    followedBy: ", majd ",

    group: (letters) => `${letters} csoport`,
    swissRound: (round, rounds) => `${round}/${rounds}. forduló`,
    lastRounds: { 2: "Döntő", 4: "Elődöntők", 8: "Negyeddöntők" },
    roundOf: (players) => `Legjobb ${players}`,

    toPlay: (games) => `${games} játszma van hátra`,
    scoreAfter: (score, finished, games) => `${score}, ${games} játszmából ${finished} után`,
    finalScore: (score) => `Eredmény: ${score}`,
  },
};
