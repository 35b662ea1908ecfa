import { recoveryPath } from "../../engine/protocol/players.ts";
import { newRecoveryCode } from "../../functions/players/recovery.ts";
import { findSettings, readSettings } from "../../infra/settings-file.ts";
import { UsageError } from "../../infra/usage-error.ts";
import type { SiteOptions } from "../site-tables/site-tables.ts";
import { withPlayer } from "./find.ts";
import { describePlayer } from "./terminal-text.ts";

const originIn = (text: string): string | undefined =>
  /^https?:/.test(text) ? URL.parse(text)?.origin : undefined;

/** `url` is the address of a site on one machine, and so not that of a stack. */
const urlInSettings = ({ stack, table, settings }: SiteOptions): string | undefined =>
  (stack ?? table) ? undefined : readSettings(findSettings(settings)).server.url;

export function recoveryLink(text: string, options: SiteOptions & { readonly site?: URL }): Promise<void> {
  const site = options.site?.origin ?? originIn(text) ?? urlInSettings(options);
  if (!site)
    throw new UsageError(
      "The link needs the site's address. Give the address of the player's profile, or --site.",
    );
  return withPlayer(text, options, ["Players"], async ({ players }, player) => {
    if (player.banned)
      throw new UsageError(
        `${describePlayer(player)} is banned. Lift that first, with \`hexroom ban --lift\`.`,
      );
    const { code, change } = newRecoveryCode(player.id);
    await players.change(player.id, change);
    console.error(
      `Whoever opens this link plays as ${describePlayer(player)}. Any earlier link has stopped working.`,
    );
    console.log(site + recoveryPath(code));
  });
}
