import * as z from "zod/mini";
import { CommandId } from "../protocol/text.ts";

/** The part of a command that identifies it. A repeat is recognised by this alone. */
export const CommandEnvelope = z.object({ id: CommandId });

/** What a player may ask for. */
export const Command = z.discriminatedUnion(
  "type",
  [
    z.object({ id: CommandId, type: z.literal("join"), colour: z.optional(z.string()) }),
    z.object({
      id: CommandId,
      type: z.literal("move"),
      move: z.string(),
      /** The last `seq` that the player has seen. */
      after: z.int().check(z.nonnegative()),
    }),
    z.object({ id: CommandId, type: z.literal("resign") }),
  ],
  'expected "join", "move" or "resign"',
);
export type Command = z.infer<typeof Command>;

/** A command together with the player who is known to have sent it. */
export type PlayerCommand = Command & { readonly player: string };
