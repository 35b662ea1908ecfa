import { parseStreamId } from "../event-store/stream-id.ts";
import { publicName } from "../players/names.ts";
import type { Services } from "../services.ts";
import type { StoredPlayer } from "../stores/player-store.ts";
import type { ListEntry } from "../stores/view-store.ts";

/** The players of these entries who have a name to show, in their order. */
export async function namedPlayers(
  { players }: Services,
  entries: readonly ListEntry[],
): Promise<StoredPlayer[]> {
  const ids = [...new Set(entries.map(({ key }) => parseStreamId(key).id))];
  const found = await players.find(ids);
  return ids.flatMap((id) => found.get(id) ?? []).filter(publicName);
}
