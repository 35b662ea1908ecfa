// The ways into a new game with other people.
import type { Terms } from "../../engine/match/terms.ts";
import type { NewGame } from "../../engine/protocol/http.ts";
import { ok, type Result } from "../../engine/result.ts";
import { newCommandId } from "../random.ts";
import type { Guest } from "../storage/guests.ts";
import { joinOnArrival, site } from "./site.ts";

/** Creates a game, in which this guest is about to sit down. Returns its id. */
export async function hostGame(guest: Guest, settings: NewGame, colour: string): Promise<Result<string>> {
  const created = await site.call<{ id: string }>("POST", "games", guest.token, settings);
  if (!created.ok) return created;
  joinOnArrival(created.value.id, guest.id, colour);
  return ok(created.value.id);
}

/** Each time that the seat has gone, two others have been paired. */
const QUICK_TRIES = 8;

/** Takes a seat in a game with these terms, beside someone who is waiting or else alone. Returns its id. */
export async function quickGame({ token }: Guest, terms: Terms): Promise<Result<string>> {
  for (let tries = 1; ; tries += 1) {
    const found = await site.call<{ id: string }>("POST", "quick-game", token, terms);
    if (!found.ok) return found;
    const joined = await site.send(found.value.id, token, { id: newCommandId(), type: "join" });
    if (joined.ok || joined.error.code === "already-seated") return ok(found.value.id);
    if (!["game-full", "game-over"].includes(joined.error.code) || tries === QUICK_TRIES) return joined;
  }
}
