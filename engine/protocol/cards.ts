// Games and championships as lists show them.
import type { ResponseBody } from "./responses/responses.ts";

export type Seat = ResponseBody<"Seat">;
export type GameCard = ResponseBody<"GameCard">;
export type Lobby = ResponseBody<"Lobby">;
export type OnlinePlayer = ResponseBody<"OnlinePlayer">;
export type OnlinePlayers = ResponseBody<"OnlinePlayers">;
export type GameList = ResponseBody<"GameList">;
export type MyHistory = ResponseBody<"MyHistory">;
export type MyGames = ResponseBody<"MyGames">;
export type ChampionshipList = ResponseBody<"ChampionshipList">;
export type ChampionshipCard = ResponseBody<"ChampionshipCard">;
export type ListedChampionship = ResponseBody<"ListedChampionship">;
export type ChampionshipPage = ResponseBody<"ChampionshipPage">;
export type ServedFixture = ResponseBody<"Fixture">;
export type ChampionshipRecords = ResponseBody<"ChampionshipRecords">;
export type ChampionshipTable = ResponseBody<"ChampionshipTable">;
export type BracketSlot = ResponseBody<"BracketSlot">;
export type ChampionshipAction = ResponseBody<"ChampionshipAction">;
export type ChampionshipActions = ResponseBody<"ChampionshipActions">;
export type CorrectionPreview = ResponseBody<"CorrectionPreview">;
export type OverdueList = ResponseBody<"OverdueList">;
export type ServedOverduePairing = ResponseBody<"OverduePairing">;
export type OverduePlayer = ResponseBody<"OverduePlayer">;
export type OverdueGame = ResponseBody<"OverdueGame">;
