import * as z from "zod/mini";
import { parseInput, parseJson } from "../../engine/protocol/parse.ts";
import { RateLimits } from "../services.ts";

const json = z.transform((text: string) => {
  const parsed = parseJson(text);
  return parsed.ok ? parsed.value : text;
});

/**
 * The variables that the stack gives each function. Do not rename one: during a deployment, a function's
 * old code can start with its new variables.
 */
const Environment = z.object({
  EVENTS_TABLE: z.string(),
  PLAYERS_TABLE: z.string(),
  CHAT_TABLE: z.string(),
  VIEWS_TABLE: z.string(),
  WATCHERS_TABLE: z.string(),
  SCRATCH_TABLE: z.string(),
  QUEUE_URL: z.string(),
  BOT_QUEUE_URL: z.string(),
  /** Where pushes are posted. Never taken from a request, whose host is the distribution's. */
  CALLBACK_URL: z.string(),
  // These two are always set, so that losing a variable cannot open a site that has a code or limits.
  JOIN_CODE: z.string().check(z.regex(/^(none|[\da-f]{64})$/, 'expected "none" or a SHA-256')),
  /** The rate limits. */
  ALLOWANCES: z.pipe(z.pipe(z.string(), json), RateLimits),
  MOVED_TO: z.optional(z.string()),
  CLUB_NAME: z.optional(z.string()),
  LOBBY_CHAT: z.optional(z.literal("off")),
  EXTRA_PUSH_ORIGINS: z.optional(z.pipe(z.pipe(z.string(), json), z.array(z.string()))),
});
export type Environment = z.input<typeof Environment>;

/** Only the two functions behind the APIs get this. */
const OriginSecret = z.object({ ORIGIN_SECRET: z.string().check(z.minLength(32)) });

function parseVariables<Schema extends z.ZodMiniType>(schema: Schema, variables: unknown): z.output<Schema> {
  const parsed = parseInput(schema, variables);
  if (!parsed.ok) throw new Error(`The function's environment is wrong. ${parsed.error.message}`);
  return parsed.value;
}

export const parseEnvironment = (variables: unknown): z.output<typeof Environment> =>
  parseVariables(Environment, variables);

export const parseOriginSecret = (variables: unknown): string =>
  parseVariables(OriginSecret, variables).ORIGIN_SECRET;
