// The only view that holds names. It is rewritten whenever a player changes, so an erased name leaves it too.
import { range } from "../../engine/lists.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import { publicName } from "../players/names.ts";
import type { VersionedPlayer } from "../players/player.ts";
import { LISTS } from "../stores/lists.ts";
import type { Projection } from "../subscriptions/project.ts";

/** A name is found by the start of any of its first few words. */
const WORDS = 3;

/** Without capitals, accents or odd spacing. */
export const searchable = (text: string): string =>
  text
    .normalize("NFKD")
    .replaceAll(/\p{Mark}/gu, "")
    .toLowerCase()
    .trim()
    .replaceAll(/\s+/g, " ");

/** Cut to fit the 1,024 bytes of a sort key. Normalizing can turn one character into many. */
export const rankOfName = (text: string): string => Array.from(text).slice(0, 100).join("");

export const nameSearchList: Projection<VersionedPlayer> = (player) => {
  const words = searchable(publicName(player) ?? "").split(" ");
  return range(WORDS).map((word) => {
    const rank = rankOfName(words.slice(word).join(" "));
    return {
      key: streamIdOf("player", player.id),
      part: `name#${word}`,
      ...(rank && { list: LISTS.names, rank }),
    };
  });
};
