// The club's public details. They are a static file next to the client, so that a page view invokes no function.
import * as z from "zod/mini";

export const CLUB_FILE = "club.json";

export const Club = z.object({
  name: z.optional(z.string()),
  notice: z.optional(z.string()),
  contact: z.optional(z.string()),
  privacy: z.optional(z.string()),
  needsJoinCode: z.boolean(),
  /** The lobby has a chat unless this is false. */
  lobbyChat: z.optional(z.boolean()),
  /** The site's public address. This and the next two are origins, as `location.origin` writes them. */
  url: z.optional(z.string()),
  /** The address of the site that has replaced this one. */
  movedTo: z.optional(z.string()),
  /** The site's earlier addresses. It takes a browser's players and saved work only from these. */
  movedFrom: z.optional(z.array(z.string())),
});
export type Club = z.infer<typeof Club>;

/** The script that shows a game on another site's page. Any origin may load it. */
export const EMBED_FILE = "embed.js";

/** The licences of Hexroom and of everything that is bundled with it. The build writes it. */
export const NOTICES_FILE = "third-party-notices.txt";
