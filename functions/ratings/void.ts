import { handleCommand } from "../event-store/handle-command.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import type { Services } from "../services.ts";

/** Voids a player's rated games of every kind that had started by `at`. It can be repeated. */
export async function voidRatedGames(
  { rules, ratings, now }: Services,
  { player, at }: { readonly player: string; readonly at: number },
): Promise<void> {
  const command = { type: "void", player, at } as const;
  for (const { game } of rules)
    await handleCommand(ratings, { streamId: streamIdOf("ratings", game), command }, now);
}
