// The only view that holds names. It is rewritten whenever a player changes, so an erased name leaves it too.
import { range } from "../../engine/lists.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import { publicName } from "../players/names.ts";
import type { VersionedPlayer } from "../players/player.ts";
import { LISTS } from "../stores/lists.ts";
import type { Projection } from "../subscriptions/project.ts";
import { MAX_WORDS, searchKeysOf } from "./search-keys.ts";

export const nameSearchList: Projection<VersionedPlayer> = (player) => {
  const keys = searchKeysOf(publicName(player) ?? "");
  // An earlier name may have had more words, whose rows must be emptied.
  return range(player.version === 0 ? keys.length : MAX_WORDS).map((word) => ({
    key: streamIdOf("player", player.id),
    part: `name#${word}`,
    ...(keys[word] && { list: LISTS.names, rank: `${keys[word]} ${player.id}` }),
  }));
};
