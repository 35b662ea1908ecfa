// The API's types and constants for players. docs/developers/api.md describes the routes.
import type { ResponseBody } from "./responses/responses.ts";

export type Player = ResponseBody<"Player">;
export type Credentials = ResponseBody<"Credentials">;
export type PlayerNames = ResponseBody<"PlayerNames">;
export type Account = ResponseBody<"Account">;
export type Device = ResponseBody<"Device">;
export type Devices = ResponseBody<"Devices">;
export type Passkey = ResponseBody<"Passkey">;
export type Passkeys = ResponseBody<"Passkeys">;
export type Rating = ResponseBody<"Rating">;
export type Results = ResponseBody<"Results">;
export type MissingForRank = ResponseBody<"MissingForRank">;
export type FoundPlayer = ResponseBody<"FoundPlayer">;
export type FoundPlayers = ResponseBody<"FoundPlayers">;
export type ChampionshipTitle = ResponseBody<"ChampionshipTitle">;
export type Profile = ResponseBody<"Profile">;
export type PersonalBest = ResponseBody<"PersonalBest">;
export type GameStatistics = ResponseBody<"GameStatistics">;
export type Statistics = ResponseBody<"Statistics">;
export type PlayerData = ResponseBody<"PlayerData">;
export type Leaderboard = ResponseBody<"Leaderboard">;
export type GameRatings = ResponseBody<"GameRatings">;

/** The name of a player who has erased theirs, or has been banned. */
export const ANONYMOUS = "Anonymous";

/** A short tag that tells apart players with the same name. */
export const tagOf = (player: string): string => `#${player.slice(0, 4)}`;

/** What a password manager shows on a player's passkey. */
export const passkeyNameOf = ({ id, name }: Player): string => `${name} ${tagOf(id)}`;

/** A recovery code is the player's id, a dot and a secret. */
export const playerInCode = (code: string): string => code.split(".")[0] ?? "";

/** The code is in the URL's fragment, which browsers do not send, so it reaches no server log. */
export const recoveryPath = (code: string): string => `/recover#${code}`;

/** Stands for the id of the device that sends the request. */
export const CURRENT_DEVICE = "current";

/**
 * A rank needs this many qualifying games, against this many different people.
 * After this many days without a game that moves their rating, a player is left off the leaderboard.
 */
export const RANKING = { games: 10, opponents: 5, inactiveDays: 180 } as const;

/** A new player's rating. */
export const UNRATED: Rating = { rating: 1500, games: 0, provisional: true };
