// The schemas of the HTTP API's responses. The OpenAPI document is made from them, and so are their types.
import * as z from "zod/mini";
import * as championships from "./championships.ts";
import * as games from "./games.ts";
import { Player, Position, Terms, type TypeOf } from "../fields.ts";
import * as moderation from "./moderation.ts";
import * as notifications from "./notifications.ts";
import * as overdue from "./overdue.ts";
import * as pairings from "./pairings.ts";
import * as players from "./players.ts";
import * as signIn from "./sign-in.ts";

/** By their names in the OpenAPI document. */
export const RESPONSES = {
  Health: z.object({ status: z.literal("ok") }),
  Id: z.object({ id: z.string() }),
  Player,
  Position,
  Terms,
  ...games,
  ...players,
  ...signIn,
  ...championships,
  ...overdue,
  ...pairings,
  ...notifications,
  ...moderation,
};

export type ResponseName = keyof typeof RESPONSES;

export type ResponseBody<Name extends ResponseName> = TypeOf<(typeof RESPONSES)[Name]>;
