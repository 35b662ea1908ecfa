import type { Leaderboard } from "../../../engine/protocol/players.ts";

export type Leader = Leaderboard["players"][number];

/** The ranks of a leaderboard's players, from its top. Equal ratings share one, and a provisional rating has none. */
export function ranksOf(leaders: readonly Leader[]): (number | undefined)[] {
  let rank = 0;
  return leaders.map(({ rating, provisional }, index) => {
    if (rating !== leaders[index - 1]?.rating) rank = index + 1;
    return provisional ? undefined : rank;
  });
}
