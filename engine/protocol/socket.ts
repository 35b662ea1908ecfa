// The messages of the WebSocket. docs/api.md describes them.
import * as z from "zod/mini";
import type { ServedEvent } from "../match/events.ts";
import type { Refusal } from "../result.ts";

export const ClientMessage = z.discriminatedUnion(
  "action",
  [
    z.object({
      action: z.literal("watch"),
      game: z.string(),
      after: z.int().check(z.nonnegative()),
      token: z.nullish(z.string()),
    }),
    z.object({
      action: z.literal("command"),
      game: z.string(),
      // A missing token or command has a refusal of its own.
      token: z.nullish(z.string()),
      command: z.optional(z.unknown()),
    }),
    z.object({ action: z.literal("ping"), game: z.string() }),
  ],
  'expected an object whose action is "watch", "command" or "ping"',
);
export type ClientMessage = z.infer<typeof ClientMessage>;

export type ServerMessage =
  | { readonly type: "events"; readonly game: string; readonly events: readonly ServedEvent[] }
  | { readonly type: "accepted"; readonly id: string; readonly seq: number }
  | { readonly type: "refused"; readonly id?: string; readonly error: Refusal }
  | { readonly type: "pong"; readonly game: string; readonly seq: number; readonly now: number };
