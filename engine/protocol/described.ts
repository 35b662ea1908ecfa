import * as z from "zod/mini";

/** A schema with its description in the OpenAPI document. */
export const described = <Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema =>
  schema.check(z.describe(description));
