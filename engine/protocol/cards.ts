// Games and championships as lists show them.
import type { Answer } from "./answers/answers.ts";

export type Seat = Answer<"Seat">;
export type GameCard = Answer<"GameCard">;
export type Lobby = Answer<"Lobby">;
export type GameList = Answer<"GameList">;
export type ChampionshipCard = Answer<"ChampionshipCard">;
export type ChampionshipPage = Answer<"ChampionshipPage">;
