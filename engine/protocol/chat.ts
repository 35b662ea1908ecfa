import * as z from "zod/mini";
import type { ResponseBody } from "./responses/responses.ts";
import { LIMITS } from "./limits.ts";
import { line } from "./text.ts";

export const NewMessage = z.object({ text: line(LIMITS.chatCharacters) });

export const ROOMS = ["players", "spectators"] as const;
/** While a game lasts, each hears only its own. Afterwards the two are one. */
export type Room = (typeof ROOMS)[number];

export type ChatMessage = ResponseBody<"ChatMessage">;
