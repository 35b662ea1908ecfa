import { me } from "../me.ts";
import { relations } from "../relations.ts";
import { isMuted } from "../storage/muted.ts";

/**
 * Whether this player's messages are not shown here. The site leaves a blocked player out of what it sends to the
 * one who blocks them, but the lobby's chat and a spectator's are fetched by everyone alike.
 */
export const isHidden = (player: string): boolean => isMuted(player) || relations.blocks(player);

/** The blocks come with the account. Messages wait for them, so that a blocked player's never flash by. */
export const areBlocksLoading = (): boolean => me.guest !== undefined && !me.account && !me.failure;
