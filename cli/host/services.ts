import { GAMES } from "../../engine/games.ts";
import { newSecret } from "../../functions/ids.ts";
import { storesOn, type Services } from "../../functions/services.ts";
import { scratchStore } from "../../functions/stores/scratch-store.ts";
import type { Place } from "../place.ts";

/** What the functions would be given, on a site's own tables. Nobody is watching from here, so nothing is pushed. */
export function servicesAt({ client, nameOf }: Place): Services {
  return {
    ...storesOn(client, nameOf, Date.now),
    games: GAMES,
    scratch: scratchStore(client, nameOf("Scratch")),
    watchers: { add: async () => {}, list: async () => [], recall: () => [], remove: async () => {} },
    sockets: { post: async () => false },
    joinCodeHash: undefined,
    allowances: undefined,
    logger: console,
    now: Date.now,
    newSecret,
  };
}
