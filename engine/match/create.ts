import { refuse } from "../protocol/errors.ts";
import { ok, type Result } from "../result.ts";
import type { Rules } from "../rules.ts";
import type { GameEvent } from "./events.ts";

export interface Settings {
  readonly players: number;
  readonly options?: unknown;
  readonly private?: boolean;
}

/** Decides a game's first event. Nobody is seated yet. */
export function create(
  rules: Rules,
  settings: Settings,
  { now, commitment }: { readonly now: number; readonly commitment: string },
): Result<GameEvent> {
  const { players } = settings;
  if (!rules.playerCounts.includes(players)) {
    return refuse("bad-request", `players: expected one of ${rules.playerCounts.join(", ")}, got ${players}`);
  }
  const options = rules.readOptions(settings.options, players);
  if (!options.ok) return options;
  return ok({
    seq: 1,
    at: now,
    type: "created",
    game: rules.game,
    rulesVersion: rules.version,
    players,
    options: options.value,
    private: settings.private ?? false,
    commitment,
  });
}
