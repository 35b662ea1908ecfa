import * as z from "zod/mini";
import { Time, type TypeOf } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { line } from "./text.ts";

export const NewMessage = z.object({ text: line(LIMITS.chatCharacters) });

export const ROOMS = ["players", "spectators"] as const;
/** During a game, players and spectators each see only their own room. Afterwards everyone sees both. */
export type Room = (typeof ROOMS)[number];

export const ChatMessage = z.object({
  id: z.string(),
  room: z.enum(ROOMS),
  at: Time,
  player: z.string(),
  name: z.string(),
  text: z.string(),
});
export type ChatMessage = TypeOf<typeof ChatMessage>;
