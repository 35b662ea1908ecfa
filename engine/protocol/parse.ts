import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { ok, type Result } from "../result.ts";
import { refuse } from "./errors.ts";

// Without `abortEarly`, a megabyte of invalid items would produce hundreds of megabytes of issues.
const CONTEXT = { error: english().localeError, abortEarly: true };

const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

/** Shortens and escapes untrusted text for an error message. */
export const quote = (text: string): string => JSON.stringify(shorten(text, 40));

export const between = (min: number, max: number): z.ZodMiniInt => z.int().check(z.gte(min), z.lte(max));

/** Parses input at the edge. A refusal names the first wrong field. */
export function parseInput<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
  within: readonly string[] = [],
): Result<z.output<Schema>> {
  const parsed = z.safeParse(schema, input, CONTEXT);
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  const path = [...within, ...(issue?.path ?? [])].join(".");
  const problem = shorten(issue?.message.replace(/^Invalid input: /, "") ?? "Invalid input", 200);
  return refuse("bad-request", path ? `${path}: ${problem}` : problem);
}

export function parseJson(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    // The parser's own message quotes the input, which may hold a token.
    return refuse("bad-request", "This is not valid JSON.");
  }
}
