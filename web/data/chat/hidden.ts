import type { ChatMessage } from "../../../engine/protocol/chat.ts";
import { me } from "../me.ts";
import { relations } from "../relations.ts";
import { isMuted } from "../storage/muted.ts";

/**
 * Whether this player's messages are not shown here. The site leaves a blocked player out of what it sends to the
 * one who blocks them, but the lobby's chat and a spectator's are fetched by everyone alike.
 */
export const isHidden = (player: string): boolean => isMuted(player) || relations.blocks(player);

/**
 * Whether these messages must wait for the block list, which comes with the account. The site has applied it to the
 * players' room and a pairing's already. A banned player gets no account, and reads as a visitor does.
 */
export const awaitsBlocks = (messages: readonly ChatMessage[]): boolean =>
  me.guest !== undefined &&
  !me.account &&
  !me.ban &&
  messages.some(({ room }) => room !== "players" && room !== "pairing");
