import * as z from "zod/mini";
import { CommandId } from "../protocol/text.ts";
import { OFFERS } from "./events.ts";

/** The part of a command that identifies it. A repeat is recognised by this alone. */
export const CommandEnvelope = z.object({ id: CommandId });

/** The last `seq` that the player has seen. */
const After = z.int().check(z.nonnegative());
const after = z.optional(After);
const offer = z.enum(OFFERS);

/** What a player may ask for. */
export const Command = z.discriminatedUnion(
  "type",
  [
    z.object({ id: CommandId, type: z.literal("join"), colour: z.optional(z.string()), after }),
    z.object({ id: CommandId, type: z.literal("leave"), after }),
    z.object({ id: CommandId, type: z.literal("cancel"), after }),
    z.object({ id: CommandId, type: z.literal("move"), move: z.string(), after: After }),
    z.object({ id: CommandId, type: z.literal("resign"), after }),
    z.object({ id: CommandId, type: z.literal("abort"), after }),
    z.object({ id: CommandId, type: z.literal("offer"), offer, after }),
    z.object({ id: CommandId, type: z.literal("accept"), offer, after }),
    z.object({ id: CommandId, type: z.literal("decline"), offer, after }),
  ],
  'expected "join", "leave", "cancel", "move", "resign", "abort", "offer", "accept" or "decline"',
);
export type Command = z.infer<typeof Command>;

/** A command together with the player who is known to have sent it. */
export type PlayerCommand = Command & { readonly player: string };

export type CommandOf<Type extends Command["type"]> = Extract<PlayerCommand, { type: Type }>;

/** What the site itself asks for. Each may be asked any number of times, and takes effect once. */
export type SiteCommand =
  | { readonly type: "check-clock" }
  | { readonly type: "link-rematch"; readonly next: string }
  /** Its championship has a result for it already, or a banned player offers it. */
  | { readonly type: "call-off" };
