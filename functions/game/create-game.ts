import { commitmentTo } from "../../engine/chance.ts";
import { findRules } from "../../engine/games.ts";
import { create } from "../../engine/match/create.ts";
import type { NewGame } from "../../engine/protocol/http.ts";
import { ok, type Result } from "../../engine/result.ts";
import { newId } from "../ids.ts";
import type { Services } from "../services.ts";

/** Starts a new log and returns its id. */
export async function createGame(
  services: Services,
  player: string,
  settings: NewGame,
): Promise<Result<string>> {
  const rules = findRules(services.games, settings.game);
  if (!rules.ok) return rules;
  const secret = services.newSecret();
  const created = create(rules.value, settings, { now: services.now(), commitment: commitmentTo(secret) });
  if (!created.ok) return created;

  const id = newId();
  // Nobody else has this id, so a taken place can only mean that the SDK repeated a put that had succeeded.
  await services.events.append(id, { events: [created.value], player, secret });
  return ok(id);
}
