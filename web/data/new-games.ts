// Creating or finding a game with other people.
import { seatOf, statusOf, type Match } from "../../engine/match/state.ts";
import { isLive, termsOf, type Terms } from "../../engine/match/terms.ts";
import type { NewGame } from "../../engine/protocol/http.ts";
import { ok, type Result } from "../../engine/result.ts";
import { siteTime } from "./api/site-time.ts";
import { markLiveOffer } from "./live-offers.ts";
import { gamePath } from "./paths.ts";
import { joinOnArrival } from "./pending-commands.ts";
import { newCommandId } from "./random.ts";
import { site } from "./site.ts";
import { summaries } from "./storage/game-summaries.ts";
import type { Guest } from "./storage/guests.ts";

/** Creates a game, which this guest joins as soon as its page opens. Returns its id. */
export async function hostGame(guest: Guest, settings: NewGame, colour: string): Promise<Result<string>> {
  const created = await site.call<{ id: string }>("POST", "games", guest.token, settings);
  if (!created.ok) return created;
  joinOnArrival(created.value.id, guest.id, colour);
  return ok(created.value.id);
}

/** The site keeps the seat for a moment, but someone from the lobby can still take it. */
const QUICK_TRIES = 8;

/** The refusals of a join after which the site would name another game. */
const SEAT_LOST = new Set(["game-full", "game-over", "seat-unavailable", "you-block"]);

/** Takes a seat in a game with these terms, beside someone who is waiting or else alone. Returns its id. */
export async function quickGame({ token }: Guest, terms: Terms): Promise<Result<string>> {
  for (let tries = 1; ; tries += 1) {
    const found = await site.call<{ id: string }>("POST", "quick-game", token, terms);
    if (!found.ok) return found;
    const joined = await site.send(found.value.id, token, { id: newCommandId(), type: "join" });
    if (joined.ok || joined.error.code === "already-seated") return ok(found.value.id);
    if (!SEAT_LOST.has(joined.error.code) || tries === QUICK_TRIES) return joined;
  }
}

/** Moves a player from the quick game in which they wait to one in which someone else does. Returns its id, if they have moved. */
async function changeQuickGame(
  guest: Guest,
  waitingIn: string,
  created: Terms,
  closed: AbortSignal,
): Promise<string | undefined> {
  const { token } = guest;
  const terms = termsOf(created);
  const found = await site.call<{ id: string }>("POST", "quick-game", token, { ...terms, waitingIn });
  if (!found.ok || found.value.id === waitingIn || closed.aborted) return undefined;
  // This is refused if the game has started meanwhile, so nobody is ever in two games.
  if (!(await site.send(waitingIn, token, { id: newCommandId(), type: "leave" })).ok) return undefined;
  const next = await joinAnyGame(guest, found.value.id, terms);
  // Whatever page is open by now follows the new game.
  if (isLive(terms)) markLiveOffer(next, waitingIn);
  summaries.remove(gamePath(waitingIn));
  return next;
}

/** Joins this game, or else another with the same terms. Returns its id. */
async function joinAnyGame(guest: Guest, id: string, terms: Terms): Promise<string> {
  if ((await site.send(id, guest.token, { id: newCommandId(), type: "join" })).ok) return id;
  const other = await quickGame(guest, terms);
  if (other.ok) return other.value;
  // That page goes on trying, and says why if it cannot.
  joinOnArrival(id, guest.id);
  return id;
}

const ASK_AGAIN_MS = 5000;
/** An offer in days stays in the lobby without its host, so two can end up apart only in its first moments. */
const ASK_IN_DAYS_MS = 60_000;

/** While a player waits in a quick game, this asks whether someone else waits too, and moves them there. */
export function pollQuickGames(
  id: string,
  current: () => readonly [match: Match | undefined, guest: Guest | undefined],
  moved: (game: string) => void,
  closed: AbortSignal,
): void {
  let isAsking = false;
  const timer = setInterval(async () => {
    const [match, guest] = current();
    if (isAsking || !match?.created.quick || statusOf(match) !== "waiting") return;
    if (!guest || seatOf(match, guest.id) === undefined) return;
    if (!isLive(match.created) && siteTime() - match.at > ASK_IN_DAYS_MS) return;
    isAsking = true;
    const next = await changeQuickGame(guest, id, match.created, closed);
    isAsking = false;
    if (next !== undefined && !closed.aborted) moved(next);
  }, ASK_AGAIN_MS);
  closed.addEventListener("abort", () => clearInterval(timer));
}
