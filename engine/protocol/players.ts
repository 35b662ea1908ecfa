// What the API says of players. docs/api.md describes the routes.
import type { ResponseBody } from "./responses/responses.ts";

export type Player = ResponseBody<"Player">;
export type Credentials = ResponseBody<"Credentials">;
export type Account = ResponseBody<"Account">;
export type Rating = ResponseBody<"Rating">;
export type Results = ResponseBody<"Results">;
export type FoundPlayer = ResponseBody<"FoundPlayer">;
export type Profile = ResponseBody<"Profile">;
export type Leaderboard = ResponseBody<"Leaderboard">;
export type GameRatings = ResponseBody<"GameRatings">;

/** The name of a player who has erased theirs, or has been banned. */
export const ANONYMOUS = "Anonymous";

/** Tells namesakes apart. */
export const tagOf = (player: string): string => `#${player.slice(0, 4)}`;

/** A recovery code is the player's id, a dot and a secret. */
export const playerInCode = (code: string): string => code.split(".")[0] ?? "";

/** The code stands in the fragment, which a browser sends to no server and no log. */
export const recoveryPath = (code: string): string => `/recover#${code}`;

/** A rating is provisional until this many games have been counted. */
export const PROVISIONAL_GAMES = 5;

/** Where everyone starts. */
export const UNRATED: Rating = { rating: 1500, games: 0, provisional: true };
