import pMap from "p-map";
import type { ChatMessage, Room } from "../../engine/protocol/chat.ts";
import { newId } from "../ids.ts";
import { LAST_CHARACTER, queryAll, type Tables } from "../ports/tables.ts";
import { readPageWith, type ListPage, type PageRequest } from "./pages.ts";
import type { StoredPlayer } from "./player-store.ts";

const FORMAT_VERSION = 1;

export interface StoredMessage extends Omit<ChatMessage, "name"> {
  /** The speaker's `erasures` when they said it. Any later erasure covers it. */
  readonly erasures?: number;
}

/** Erasures are counted, since a clock can be set back. The first release stored only their times. */
export function isErased(
  message: Pick<StoredMessage, "at" | "erasures">,
  speaker: StoredPlayer | undefined,
): boolean {
  if (speaker?.erasures !== undefined) return (message.erasures ?? 0) < speaker.erasures;
  return message.erasures === undefined && message.at <= (speaker?.erasedAt ?? -1);
}

/** Chat is stored outside the event streams, so that it can be erased, and never conflicts with a move. */
export interface ChatStore {
  add(game: string, message: Omit<StoredMessage, "id">): Promise<StoredMessage>;
  /** A page of a room's messages, newest first. */
  page(game: string, room: Room, page: Pick<PageRequest, "size" | "start">): Promise<ListPage<StoredMessage>>;
  /** Keeps the item without its text and player, so that no restore brings it back. Returns whether it was there. */
  remove(game: string, id: string): Promise<boolean>;
  /** Deletes what a player has erased, in any game. The index lags, so the newest messages may be missed. */
  removeErased(player: StoredPlayer): Promise<void>;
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

    async page(game, room, page) {
      const from = prefixOf(room);
      const { entries, next } = await readPageWith(
        (range) => queryAll<StoredMessage>(tables, "Chat", { partition: game, ...range }),
        ({ id }) => id,
        { from, to: from + LAST_CHARACTER, descending: true, ...page },
      );
      const messages = entries.flatMap(({ id, at, player, text, erasures }) =>
        text === undefined ? [] : [{ id, room, at, player, text, erasures }],
      );
      return { entries: messages, next };
    },

    async remove(game, id) {
      const set = { text: undefined, player: undefined };
      return (
        (await tables.update("Chat", { game, id }, { set }, [{ attribute: "text", is: "present" }])) !== false
      );
    },

    async removeErased(player) {
      const entries = await queryAll(tables, "Chat", { useIndex: true, partition: player.id });
      const keys = entries.map(({ game, id }) => ({ game, id }));
      const items = await tables.batchGet("Chat", keys);
      const erased = items.filter((item) => isErased(item as unknown as StoredMessage, player));
      await pMap(erased, ({ game, id }) => tables.delete("Chat", { game, id }), {
        concurrency: 8,
        stopOnError: false,
      });
    },
  };
}
