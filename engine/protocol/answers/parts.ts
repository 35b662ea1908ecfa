// What the answers about games, players and championships have in common.
import * as z from "zod/mini";
import { LEVELS } from "../../bots/levels.ts";
import { Clock } from "../../match/clock-terms.ts";
import { about } from "../about.ts";

export const Count = z.int().check(z.nonnegative());
export const Time = about("Milliseconds since 1970.", Count);
export const Seats = about("Seats, which count from 0.", z.array(Count));
export const Level = z.literal(LEVELS);
export const Ending = about(
  "The type of the event that brought the result.",
  z.enum(["started", "moved", "resigned", "timed-out", "drawn", "aborted", "stopped"]),
);

export const Player = z.object({ id: z.string(), name: z.string() });

export const Position = z
  .object({ game: z.string(), toMove: about("Null once the game is over.", z.nullable(Count)) })
  .check(z.meta({ description: "Its other fields are those of its game.", additionalProperties: true }));

export const Terms = z.object({
  game: z.string(),
  players: Count,
  options: z.optional(z.unknown()),
  clock: z.optional(Clock),
  rated: z.optional(z.boolean()),
  bots: about("The levels of the computer players.", z.optional(z.array(z.nullable(Level)))),
});

/** An event of any log. */
export const event = <const Type extends readonly string[], Shape extends z.core.$ZodShape>(
  types: Type,
  shape: Shape,
): z.ZodMiniObject<{ seq: typeof Count; at: typeof Time; type: z.ZodMiniLiteral<Type[number]> } & Shape> =>
  z.object({ seq: Count, at: Time, type: z.literal(types), ...shape });
