// The order of the list of who is online, and what each of them is doing.
import { isLive } from "../../../engine/match/terms.ts";
import type { GameCard, OnlinePlayer } from "../../../engine/protocol/cards.ts";

export interface ListedPlayer extends OnlinePlayer {
  readonly isFollowed: boolean;
  /** The live game in which they wait for an opponent. */
  readonly offer?: string;
}

interface Lists {
  readonly games: readonly GameCard[];
  readonly playing: readonly GameCard[];
  readonly online: readonly OnlinePlayer[];
}

interface Reader {
  readonly id: string | undefined;
  follows(player: string): boolean;
  blocks(player: string): boolean;
}

/**
 * The others: followed players first, and then those who wait for an opponent, those who are free and those who play,
 * each in the order of names. Cards are pushed and so are newer than the list, but they never add a player who hides.
 */
export function onlinePlayers({ games, playing, online }: Lists, reader: Reader): ListedPlayer[] {
  const liveGameOf = (cards: readonly GameCard[], player: string): string | undefined =>
    cards.find((card) => isLive(card) && card.seats.some((seat) => seat?.player === player))?.id;
  const listed = online
    .filter(({ id }) => id !== reader.id && !reader.blocks(id))
    .map((player): ListedPlayer => {
      const game = player.playing ? player.game : liveGameOf(playing, player.id);
      const isPlaying = player.playing || game !== undefined;
      const offer = isPlaying ? undefined : liveGameOf(games, player.id);
      return { ...player, playing: isPlaying, game, offer, isFollowed: reader.follows(player.id) };
    });
  const groupOf = (player: ListedPlayer): number => (player.offer ? 0 : player.playing ? 2 : 1);
  return listed.toSorted(
    (a, b) =>
      Number(b.isFollowed) - Number(a.isFollowed) || groupOf(a) - groupOf(b) || a.name.localeCompare(b.name),
  );
}
