import * as z from "zod/mini";
import type { Command } from "../../../engine/match/commands.ts";
import { BrowserStore } from "./browser-store.ts";

// The site is what checks a command. The client needs only the id by which its answer is known.
const WithId = z.object({ id: z.string(), type: z.string() });

const PendingCommand = z.object({
  game: z.string(),
  player: z.string(),
  command: z.custom<Command>((command) => WithId.safeParse(command).success),
  storedAt: z.optional(z.number()),
  /** The site's answer, kept until the person has been shown it. */
  refusal: z.optional(z.object({ code: z.string(), message: z.string() })),
});
export type PendingCommand = z.infer<typeof PendingCommand>;

/** By the command's id. */
export const unsentCommands = new BrowserStore("unsent", PendingCommand);
