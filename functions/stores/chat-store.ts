import type { ChatMessage, Room } from "../../engine/protocol/chat.ts";
import { newId } from "../ids.ts";
import { ifAllowed } from "./conditions.ts";
import { queryAll } from "./query.ts";
import type { Tables } from "./tables.ts";

const FORMAT_VERSION = 1;

export const SPEAKERS_INDEX = "Speakers";

export type StoredMessage = Omit<ChatMessage, "name">;

/** Chat is not in a game's log, so that it never races with a move, and can be deleted. */
export interface ChatStore {
  add(game: string, message: Omit<StoredMessage, "id">): Promise<StoredMessage>;
  /** The latest of a room, newest first. Without a limit, all. */
  latest(game: string, room: Room, limit?: number): Promise<StoredMessage[]>;
  /** Leaves a mark without text or player, so that no restore brings it back. Tells whether there was such a message. */
  remove(game: string, id: string): Promise<boolean>;
  /** Everything that a player said up to a time, in any game. What was said in the last moments may be missed. */
  removeAllOf(player: string, until: number): Promise<void>;
}

/** An id starts with its room and its time, so that a query finds a room's latest. */
const prefixOf = (room: Room): string => room.charAt(0);

export function chatStore(tables: Tables, table: string): ChatStore {
  return {
    async add(game, fields) {
      const id = `${prefixOf(fields.room)}${fields.at.toString(36).padStart(9, "0")}${newId().slice(0, 6)}`;
      await tables.put({ TableName: table, Item: { game, id, v: FORMAT_VERSION, ...fields } });
      return { id, ...fields };
    },
    async latest(game, room, limit) {
      const items = await queryAll<StoredMessage>(tables, {
        TableName: table,
        KeyConditionExpression: "game = :game AND begins_with(id, :room)",
        ExpressionAttributeValues: { ":game": game, ":room": prefixOf(room) },
        ScanIndexForward: false,
        Limit: limit,
      });
      return items.flatMap(({ id, at, player, text }) =>
        text === undefined ? [] : [{ id, room, at, player, text }],
      );
    },
    async remove(game, id) {
      const remove = tables.update({
        TableName: table,
        Key: { game, id },
        UpdateExpression: "REMOVE #text, player",
        ConditionExpression: "attribute_exists(#text)",
        ExpressionAttributeNames: { "#text": "text" },
      });
      return (await ifAllowed(remove)) !== undefined;
    },
    async removeAllOf(player, until) {
      const said = await queryAll<{ game: string; id: string }>(tables, {
        TableName: table,
        IndexName: SPEAKERS_INDEX,
        KeyConditionExpression: "player = :player AND #at <= :until",
        ExpressionAttributeNames: { "#at": "at" },
        ExpressionAttributeValues: { ":player": player, ":until": until },
      });
      for (const { game, id } of said) await tables.delete({ TableName: table, Key: { game, id } });
    },
  };
}
