import * as z from "zod/mini";
import type { ResponseBody } from "./responses/responses.ts";
import { LIMITS } from "./limits.ts";
import { line } from "./text.ts";

export const NewMessage = z.object({ text: line(LIMITS.chatCharacters) });

export const ROOMS = ["players", "spectators"] as const;
/** During a game, players and spectators each see only their own room. Afterwards everyone sees both. */
export type Room = (typeof ROOMS)[number];

export type ChatMessage = ResponseBody<"ChatMessage">;
