// Opens a site, and finds the player or the chat that a command names.
import { LOBBY_CHAT } from "../../engine/protocol/chat.ts";
import { quote } from "../../engine/protocol/parse.ts";
import { loadGame } from "../../functions/games/game.ts";
import { loadPlayer } from "../../functions/players/player.ts";
import { PERMANENT_TABLES, type TableName } from "../../functions/ports/table-definitions.ts";
import type { Services } from "../../functions/services.ts";
import type { StoredPlayer } from "../../functions/stores/player-store.ts";
import { UsageError } from "../../infra/usage-error.ts";
import { withSiteTables } from "../site-tables/open.ts";
import { cliServices } from "../site-tables/services.ts";
import type { SiteOptions } from "../site-tables/site-tables.ts";

/** The id in the address of a game, a pairing, a championship or a profile. A bare id stays as it is. */
export const idIn = (text: string): string =>
  /\/(?:game|pairing|championship|player)\/(\w+)/.exec(text)?.[1] ?? text.trim();

export const withServices = (
  options: SiteOptions,
  tables: readonly TableName[],
  work: (services: Services, siteName: string) => Promise<void>,
): Promise<void> =>
  withSiteTables(options, { access: "change", tables }, (site) => work(cliServices(site.tables), site.name));

export function withPlayer(
  text: string,
  options: SiteOptions,
  tables: readonly TableName[],
  work: (services: Services, player: StoredPlayer) => Promise<void>,
): Promise<void> {
  return withServices(options, tables, async (services, siteName) => {
    const player = await loadPlayer(services, idIn(text));
    if (!player) {
      throw new UsageError(
        `There is no player ${quote(text)} in ${siteName}. Give the address of their profile, or their id.`,
      );
    }
    await work(services, player);
  });
}

export function withChat(
  text: string,
  options: SiteOptions,
  work: (services: Services, gameOrLobby: string) => Promise<void>,
): Promise<void> {
  return withServices(options, PERMANENT_TABLES, async (services, siteName) => {
    const id = idIn(text);
    if (id !== LOBBY_CHAT && !(await loadGame(services, id))) {
      throw new UsageError(
        `There is no game ${quote(text)} in ${siteName}. Give its address, its id, or the word ${LOBBY_CHAT}.`,
      );
    }
    await work(services, id);
  });
}
