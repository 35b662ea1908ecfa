import pMap from "p-map";
import type { ChatMessage, Room } from "../../engine/protocol/chat.ts";
import { newId } from "../ids.ts";
import { LAST_CHARACTER, queryAll, type Tables } from "../ports/tables.ts";

const FORMAT_VERSION = 1;

type StoredMessage = Omit<ChatMessage, "name">;

/** Chat is stored outside the event streams, so that it can be erased, and never conflicts with a move. */
export interface ChatStore {
  add(game: string, message: Omit<StoredMessage, "id">): Promise<StoredMessage>;
  /** The latest of a room, newest first. Without a limit, all. */
  latest(game: string, room: Room, limit?: number): Promise<StoredMessage[]>;
  /** Keeps the item without its text and player, so that no restore brings it back. Returns whether it was there. */
  remove(game: string, id: string): Promise<boolean>;
  /** Deletes what a player said up to a time, in any game. The index lags, so the newest messages may be missed. */
  removeAllOf(player: string, until: number): Promise<void>;
}

/** An id starts with its room and its time, so that a query finds a room's latest. */
const prefixOf = (room: Room): string => room.charAt(0);

export function chatStore(tables: Tables): ChatStore {
  return {
    async add(game, fields) {
      const id = `${prefixOf(fields.room)}${fields.at.toString(36).padStart(9, "0")}${newId().slice(0, 6)}`;
      await tables.put("Chat", { game, id, v: FORMAT_VERSION, ...fields });
      return { id, ...fields };
    },

    async latest(game, room, limit) {
      const from = prefixOf(room);
      const query = { partition: game, from, to: from + LAST_CHARACTER, descending: true, limit };
      const items = await queryAll<StoredMessage>(tables, "Chat", query);
      return items.flatMap(({ id, at, player, text }) =>
        text === undefined ? [] : [{ id, room, at, player, text }],
      );
    },

    async remove(game, id) {
      const set = { text: undefined, player: undefined };
      return (
        (await tables.update("Chat", { game, id }, { set }, [{ attribute: "text", is: "present" }])) !== false
      );
    },

    async removeAllOf(player, until) {
      const keys = await queryAll(tables, "Chat", { useIndex: true, partition: player, to: until });
      await pMap(keys, ({ game, id }) => tables.delete("Chat", { game, id }), {
        concurrency: 8,
        stopOnError: false,
      });
    },
  };
}
