// What a site says about itself. It is a file beside the client, so that a page view calls no function.
import * as z from "zod/mini";

export const CLUB_FILE = "club.json";

export const Club = z.object({
  name: z.optional(z.string()),
  notice: z.optional(z.string()),
  contact: z.optional(z.string()),
  privacy: z.optional(z.string()),
  needsJoinCode: z.boolean(),
});
export type Club = z.infer<typeof Club>;

/** The script that shows a game on another site's page. Any origin may load it. */
export const EMBED_FILE = "embed.js";
