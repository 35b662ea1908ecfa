// The schemas of what the HTTP API answers. The site and its client import only their types, so no bundle holds them.
import * as z from "zod/mini";
import * as championships from "./championships.ts";
import * as games from "./games.ts";
import { Player, Position, Terms } from "./parts.ts";
import * as players from "./players.ts";

/** By their names in the OpenAPI document. */
export const ANSWERS = {
  Health: z.object({ status: z.literal("ok") }),
  Id: z.object({ id: z.string() }),
  Player,
  Position,
  Terms,
  ...games,
  ...players,
  ...championships,
};

export type AnswerName = keyof typeof ANSWERS;

type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;

export type Answer<Name extends AnswerName> = Frozen<z.infer<(typeof ANSWERS)[Name]>>;
